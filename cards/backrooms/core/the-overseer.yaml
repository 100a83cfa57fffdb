# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: The Overseer
type: entity
faction: meg
rarity: rare
number: 14
cost: 6
atk: 4
hp: 6
cc: 2
keywords: [Enigmatic]
abilities:
  - trigger: Start of Turn
    text: Explore.
  - text: Your other Entities have +1 HP.
flavor: He has signed every missing person report.
