# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Deathmoth
type: entity
faction: neutral
rarity: common
number: 8
cost: 2
atk: 1
hp: 1
cc: 0
abilities:
  - trigger: On Arrival
    text: Deal 1 damage to a random opposing Entity.
  - text: A deck may hold up to 9 copies of ~.
source: The Backrooms Wiki
