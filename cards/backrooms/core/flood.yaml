# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Flood
type: phenomenon
faction: neutral
rarity: rare
number: 16
cost: 5
abilities:
  - text: Deal 2 damage to each Entity. Trash each Consumable.
flavor: So that is why the carpet is damp.
