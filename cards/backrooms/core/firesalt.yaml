# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Firesalt
type: object
faction: neutral
rarity: common
number: 15
cost: 2
keywords: [Consumable]
abilities:
  - trigger: Action
    text: Deal 3 damage to an opposing Entity or Outpost.
flavor: Do not keep it in a back pocket.
source: The Backrooms Wiki
