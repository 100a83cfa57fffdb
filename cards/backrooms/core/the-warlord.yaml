# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: The Warlord
type: entity
faction: iron-fist
rarity: rare
number: 30
cost: 8
atk: 6
hp: 6
cc: 2
keywords: [Enigmatic]
abilities:
  - trigger: On Arrival
    text: Deal 1 damage to each opposing Entity.
flavor: The throne swivels.
