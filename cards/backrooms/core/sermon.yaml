# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Sermon
type: phenomenon
faction: jerry
rarity: common
number: 8
cost: 4
abilities:
  - text: Create 2 copies of [[Convert]].
flavor: It is one word long, and lasts all night.
