# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Iron Fist Hunter
type: entity
faction: iron-fist
rarity: common
number: 27
cost: 4
atk: 2
hp: 3
cc: 1
abilities:
  - trigger: Action
    text: Deal 2 damage to an opposing Entity.
flavor: She counts her bolts, and then her kills.
