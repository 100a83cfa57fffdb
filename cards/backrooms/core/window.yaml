# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Window
type: entity
faction: neutral
rarity: uncommon
number: 33
cost: 3
atk: 0
hp: 5
cc: 0
keywords: [Pacifist, Bound Level 2]
abilities:
  - trigger: On Arrival
    text: Clip Out an opposing Entity.
flavor: There is someone out there, waving.
source: The Backrooms Wiki
