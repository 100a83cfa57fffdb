# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Crowbar
type: object
faction: neutral
rarity: common
number: 14
cost: 1
abilities:
  - text: Its holder has +1 ATK.
  - trigger: On Arrival
    text: Deal 1 damage to an opposing Outpost.
flavor: The only map that he trusts.
