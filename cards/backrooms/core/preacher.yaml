# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Preacher
type: entity
faction: jerry
rarity: uncommon
number: 23
cost: 5
atk: 2
hp: 3
cc: 1
abilities:
  - trigger: On Arrival
    text: Create 1 [[Convert]].
  - trigger: Action
    text: Stun an opposing Entity with 2 or less ATK.
