# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Noclip
type: phenomenon
faction: neutral
rarity: common
number: 14
cost: 1
abilities:
  - text: Discard the Active Level. Draw a card.
flavor: Mind the floor.
