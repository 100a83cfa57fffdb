# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Father Bluebird
type: entity
faction: jerry
rarity: rare
number: 25
cost: 5
atk: 3
hp: 4
cc: 1
keywords: [Enigmatic]
abilities:
  - text: Your other Entities have +1 ATK and +1 HP.
flavor: He translates. It is mostly about seeds.
source: The Backrooms Wiki
