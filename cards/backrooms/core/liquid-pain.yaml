# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Liquid Pain
type: object
faction: neutral
rarity: rare
number: 3
cost: 3
keywords: [Consumable]
abilities:
  - trigger: Action
    text: Annihilate an opposing Entity with 4 or less HP.
flavor: Check the label twice.
source: The Backrooms Wiki
