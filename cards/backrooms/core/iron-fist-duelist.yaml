# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Iron Fist Duelist
type: entity
faction: iron-fist
rarity: uncommon
number: 29
cost: 3
atk: 2
hp: 3
cc: 2
abilities:
  - trigger: On Attack
    text: ~ has +2 ATK until end of turn.
