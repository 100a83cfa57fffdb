# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Supply Drop
type: phenomenon
faction: neutral
rarity: common
number: 17
cost: 3
abilities:
  - text: Create 2 copies of [[Almond Water]].
flavor: From whom? From where?
