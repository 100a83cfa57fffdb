# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Acolyte
type: entity
faction: jerry
rarity: common
number: 21
cost: 1
atk: 1
hp: 2
cc: 1
abilities:
  - trigger: On Departure
    text: Create 1 [[Convert]].
flavor: She only came in out of the dark.
