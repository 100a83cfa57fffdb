# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: The Quartermaster
type: entity
faction: bntg
rarity: rare
number: 19
cost: 6
atk: 2
hp: 6
cc: 4
keywords: [Enigmatic]
abilities:
  - trigger: Start of Turn
    text: Create 1 [[Trade Crate]].
flavor: He has one of you in stock.
