# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Party Invitation
type: phenomenon
faction: neutral
rarity: uncommon
number: 3
cost: 3
abilities:
  - text: Put a [[Partygoer]] into play from your hand. Each opponent draws a card.
flavor: It is addressed in your own handwriting.
