# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Death Rat
type: entity
faction: neutral
rarity: common
number: 35
cost: 1
atk: 2
hp: 1
cc: 0
flavor: The name was meant as a joke.
source: The Backrooms Wiki
