# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Iron Fist Veteran
type: entity
faction: iron-fist
rarity: uncommon
number: 28
cost: 5
atk: 3
hp: 3
cc: 2
keywords: [Shield 1]
abilities:
  - trigger: On Attack
    text: Heal 1.
flavor: The door has saved him more often than any friend.
