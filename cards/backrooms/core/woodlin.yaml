# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Woodlin
type: entity
faction: neutral
rarity: common
number: 36
cost: 3
atk: 2
hp: 5
cc: 0
abilities:
  - text: Whenever ~ is damaged, Study 1.
flavor: The grain was not a face yesterday.
source: The Backrooms Wiki
