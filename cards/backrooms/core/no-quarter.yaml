# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: No Quarter
type: phenomenon
faction: iron-fist
rarity: rare
number: 12
cost: 7
abilities:
  - text: Trash each opposing Entity with 3 or less HP.
flavor: They came back the same way, unopposed.
