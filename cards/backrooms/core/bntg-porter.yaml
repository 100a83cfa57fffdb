# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: B.N.T.G. Porter
type: entity
faction: bntg
rarity: common
number: 15
cost: 2
atk: 1
hp: 3
cc: 3
keywords: [Pacifist]
abilities:
  - trigger: On Arrival
    text: Scavenge a Consumable.
flavor: He is paid by the mile, and nobody can measure one.
