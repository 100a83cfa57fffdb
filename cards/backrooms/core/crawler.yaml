# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Crawler
type: entity
faction: neutral
rarity: common
number: 34
cost: 2
atk: 2
hp: 3
cc: 0
abilities:
  - trigger: On Departure
    text: Deal 1 damage to each opposing Entity.
flavor: Do not breathe when it bursts.
source: The Backrooms Wiki
