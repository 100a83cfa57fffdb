# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Almond Water
type: object
faction: neutral
rarity: common
number: 1
cost: 1
keywords: [Consumable]
abilities:
  - trigger: Action
    text: Heal 3 from its holder. Draw a card.
flavor: Sweet, warm and always sealed.
source: The Backrooms Wiki
