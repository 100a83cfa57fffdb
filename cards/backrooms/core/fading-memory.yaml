# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Fading Memory
type: phenomenon
faction: neutral
rarity: uncommon
number: 18
cost: 3
abilities:
  - text: Annihilate an opposing Object. Study 2.
flavor: You had a thing for this. Did you?
