# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Royal Rations
type: object
faction: neutral
rarity: uncommon
number: 16
cost: 2
keywords: [Consumable]
abilities:
  - trigger: Action
    text: Heal its holder. Gain 2 {food}.
flavor: One bite, and nothing else tastes of anything.
source: The Backrooms Wiki
