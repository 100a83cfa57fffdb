# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Blackout
type: phenomenon
faction: neutral
rarity: uncommon
number: 1
cost: X
abilities:
  - text: Deal X damage to each Entity.
flavor: You hated the hum until it stopped.
