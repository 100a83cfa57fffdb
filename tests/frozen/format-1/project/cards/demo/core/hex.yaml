name: Hex
type: spell
cost: 3
number: 096
text: Deal 2 damage to an opposing creature.
former_ids: [jinx]
errata:
  - {date: 2026-01-05, was: Deal 3 damage to an opposing creature.}
