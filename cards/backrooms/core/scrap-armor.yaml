# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Scrap Armor
type: object
faction: iron-fist
rarity: common
number: 12
cost: 2
abilities:
  - text: Its holder has +3 HP.
flavor: Four filing cabinets died for this.
