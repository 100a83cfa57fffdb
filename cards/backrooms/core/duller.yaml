# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Duller
type: entity
faction: neutral
rarity: uncommon
number: 31
cost: 4
atk: 3
hp: 3
cc: 0
abilities:
  - trigger: Action
    text: Deal 1 damage to an opposing Entity or Outpost, then Disable it.
flavor: A wall is only a suggestion.
source: The Backrooms Wiki
