# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: M.E.G. Pathfinder
type: entity
faction: meg
rarity: common
number: 2
cost: 2
atk: 1
hp: 4
cc: 2
keywords: [Pacifist]
abilities:
  - trigger: Action
    text: Explore.
flavor: Her arrows all point the same way. So far.
