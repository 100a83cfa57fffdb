# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Skin-Stealer
type: entity
faction: neutral
rarity: uncommon
number: 4
cost: 4
atk: 3
hp: 4
cc: 1
abilities:
  - trigger: On Arrival
    text: Disable an opposing Entity.
flavor: It has your friend's laugh almost right.
source: The Backrooms Wiki
