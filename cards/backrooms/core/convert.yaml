# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Convert
type: entity
faction: jerry
rarity: common
number: 22
cost: "?"
atk: 1
hp: 1
cc: 0
created_only: true
flavor: He cannot think why he ever wanted to leave.
