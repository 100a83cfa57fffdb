# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: War Horn
type: object
faction: iron-fist
rarity: uncommon
number: 13
cost: 1
keywords: [Consumable]
abilities:
  - trigger: Action
    text: Your Entities have +2 ATK until end of turn.
flavor: It carries for three Levels.
