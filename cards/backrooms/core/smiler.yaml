# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Smiler
type: entity
faction: neutral
rarity: rare
number: 1
cost: 5
atk: 5
hp: 4
cc: 0
keywords: [Enigmatic, Shield 1]
abilities:
  - trigger: On Arrival
    text: Stun an opposing Entity.
flavor: Nobody has seen the rest of it.
source: The Backrooms Wiki
