name: Night Watchman
type: creature
cost: 2
keywords: [Ambush, Guard 1]
text: Gain 1 {gold}.
