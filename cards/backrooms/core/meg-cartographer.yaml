# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: M.E.G. Cartographer
type: entity
faction: meg
rarity: uncommon
number: 11
cost: 3
atk: 1
hp: 4
cc: 2
keywords: [Pacifist]
abilities:
  - trigger: Action
    text: Explore.
  - trigger: On Explore
    text: Gain 1 {food}.
flavor: The map is right. The rooms keep moving.
