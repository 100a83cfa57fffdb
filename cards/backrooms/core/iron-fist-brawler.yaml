# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Iron Fist Brawler
type: entity
faction: iron-fist
rarity: common
number: 26
cost: 2
atk: 3
hp: 2
cc: 1
flavor: He hit a wall until it became a door.
