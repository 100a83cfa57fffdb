# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Pipe Maul
type: object
faction: iron-fist
rarity: common
number: 11
cost: 2
abilities:
  - text: Its holder has +2 ATK.
flavor: It is still warm from the boiler.
