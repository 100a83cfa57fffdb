# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Rescue Party
type: phenomenon
faction: meg
rarity: common
number: 5
cost: 1
abilities:
  - text: Scavenge an Entity. Study 1.
flavor: They never stop calling the names.
