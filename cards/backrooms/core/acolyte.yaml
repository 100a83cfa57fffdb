# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Acolyte
type: entity
faction: jerry
rarity: common
number: 21
cost: 2
atk: 1
hp: 1
cc: 1
abilities:
  - trigger: On Departure
    text: Create 1 [[Convert]].
flavor: She only came in out of the dark.
