# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Déjà Vu
type: phenomenon
faction: neutral
rarity: uncommon
number: 15
cost: 2
abilities:
  - text: Return an Entity to its player's hand.
flavor: You have read this card before.
