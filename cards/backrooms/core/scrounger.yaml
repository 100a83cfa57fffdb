# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Scrounger
type: entity
faction: neutral
rarity: common
number: 38
cost: 3
atk: 2
hp: 4
cc: 2
abilities:
  - trigger: On Arrival
    text: Scavenge an Object.
flavor: One person's remains are another's luck.
