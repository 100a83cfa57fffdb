# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Level Key
type: object
faction: neutral
rarity: rare
number: 18
cost: 3
keywords: [Consumable]
abilities:
  - trigger: Action
    text: Discard the Active Level. Draw 2 cards.
flavor: It hums when it is near its door.
source: The Backrooms Wiki
