name: Patrol
cards: {night-watchman: 2, hex: 1}
