# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Sunflower Seeds
type: object
faction: jerry
rarity: common
number: 9
cost: 2
keywords: [Consumable]
abilities:
  - trigger: Action
    text: Create 1 [[Convert]].
flavor: An offering, and a snack.
