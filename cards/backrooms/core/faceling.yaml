# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Faceling
type: entity
faction: neutral
rarity: common
number: 5
cost: 1
atk: 1
hp: 2
cc: 1
abilities:
  - trigger: On Departure
    text: Draw a card.
flavor: It nods at you every morning. There are no mornings.
source: The Backrooms Wiki
