# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: B.N.T.G. Guard
type: entity
faction: bntg
rarity: common
number: 17
cost: 3
atk: 1
hp: 4
cc: 3
abilities:
  - text: While you control 3 or more Objects, ~ has +2 ATK.
flavor: Loyal for as long as the receipt says.
