# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Manila Room
type: outpost
faction: neutral
rarity: rare
number: 8
cost: 3
hp: 5
keywords: [Bound Level 0]
abilities:
  - trigger: Start of Turn
    text: Draw a card.
flavor: Two chairs. Someone will be along.
source: The Backrooms Wiki
