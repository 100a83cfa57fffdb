# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: The Hum
type: phenomenon
faction: neutral
rarity: common
number: 13
cost: 1
abilities:
  - text: Disable each opposing Entity. Draw a card.
flavor: B flat, for ever.
