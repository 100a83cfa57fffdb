# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: The Beast
type: entity
faction: neutral
rarity: rare
number: 37
cost: 8
atk: 7
hp: 7
cc: 1
keywords: [Enigmatic]
abilities:
  - trigger: On Arrival
    text: Each opponent trashes 2 cards from their hand.
flavor: He hopes that you are enjoying your stay.
source: The Backrooms Wiki
