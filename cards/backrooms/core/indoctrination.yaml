# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Indoctrination
type: phenomenon
faction: jerry
rarity: rare
number: 9
cost: 4
abilities:
  - text: Annihilate an opposing Entity that costs 3 or less. Create 1 [[Convert]].
flavor: Just hold the bird.
