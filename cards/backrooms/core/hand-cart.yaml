# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Hand Cart
type: object
faction: bntg
rarity: common
number: 8
cost: 1
abilities:
  - text: Its holder has +2 CC.
flavor: One wheel always pulls toward the dark.
