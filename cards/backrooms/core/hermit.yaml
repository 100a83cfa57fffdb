# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Hermit
type: entity
faction: neutral
rarity: uncommon
number: 40
cost: 2
atk: 0
hp: 4
cc: 1
keywords: [Pacifist]
abilities:
  - trigger: Start of Turn
    text: Gain 1 {food}.
flavor: He stopped looking, and found a nice corner.
