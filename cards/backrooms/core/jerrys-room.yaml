# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Jerry's Room
type: outpost
faction: jerry
rarity: uncommon
number: 5
cost: 5
hp: 4
abilities:
  - trigger: End of Turn
    text: If you control 3 or more Entities, Create 1 [[Convert]].
flavor: Mind the newspaper on the floor.
source: The Backrooms Wiki
