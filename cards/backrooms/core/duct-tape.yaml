# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Duct Tape
type: object
faction: neutral
rarity: common
number: 17
cost: 1
keywords: [Consumable]
abilities:
  - trigger: Action
    text: Heal 2 from one of your Outposts. Scavenge an Object.
flavor: It holds reality together, briefly.
