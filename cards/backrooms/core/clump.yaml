# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Clump
type: entity
faction: neutral
rarity: uncommon
number: 7
cost: 3
atk: 4
hp: 4
cc: 3
abilities:
  - text: To play ~, Trash one of your Entities.
flavor: It always has a hand free.
source: The Backrooms Wiki
