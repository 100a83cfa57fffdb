# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Clearance Sale
type: phenomenon
faction: bntg
rarity: uncommon
number: 7
cost: X
abilities:
  - text: Create X copies of [[Trade Crate]]. Each opponent draws a card.
flavor: Everything must go. Nothing can.
