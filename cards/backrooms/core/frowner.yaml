# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Frowner
type: entity
faction: neutral
rarity: uncommon
number: 39
cost: 5
atk: 4
hp: 3
cc: 0
abilities:
  - trigger: On Departure
    text: Stun an opposing Entity.
flavor: It is not angry. It is disappointed.
source: The Backrooms Wiki
