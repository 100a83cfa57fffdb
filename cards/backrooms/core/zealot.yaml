# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Zealot
type: entity
faction: jerry
rarity: common
number: 24
cost: 3
atk: 2
hp: 2
cc: 1
abilities:
  - text: While you control 4 or more Entities, ~ has +2 ATK.
flavor: Doubt is for people with fewer friends.
