# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Ambush
type: phenomenon
faction: iron-fist
rarity: common
number: 11
cost: 3
abilities:
  - text: Deal 3 damage to an opposing Entity.
flavor: Nobody ever looks up.
