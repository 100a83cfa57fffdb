# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Jerry
type: entity
faction: jerry
rarity: rare
number: 20
cost: 6
atk: 2
hp: 4
cc: 0
keywords: [Enigmatic, Shield 2]
abilities:
  - trigger: Start of Turn
    text: Create 1 [[Convert]].
flavor: Pretty bird. Pretty bird. Pretty bird.
source: The Backrooms Wiki
