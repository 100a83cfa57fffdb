# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Memory Jar
type: object
faction: neutral
rarity: uncommon
number: 19
cost: 2
keywords: [Consumable]
abilities:
  - trigger: Action
    text: Scavenge a Phenomenon.
flavor: Somebody's best afternoon.
source: The Backrooms Wiki
