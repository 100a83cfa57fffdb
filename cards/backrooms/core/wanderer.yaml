# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Wanderer
type: entity
faction: neutral
rarity: common
number: 6
cost: 3
atk: 2
hp: 3
cc: 2
abilities:
  - trigger: Action
    text: Clip In one of your Outposts, then draw a card.
flavor: He knows a short cut. It takes a year.
