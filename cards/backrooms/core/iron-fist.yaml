# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Iron Fist
type: goi
faction: iron-fist
rarity: rare
number: 4
win: You win once you have trashed 9 Entities that one opponent played.
abilities:
  - text: Whenever an opposing Entity is trashed, Heal 1 from one of your Entities.
  - trigger: Action
    text: Once a turn, Explore.
flavor: Something down here should be afraid of us.
source: The Backrooms Wiki
