# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Makeshift Camp
type: outpost
faction: neutral
rarity: common
number: 7
cost: 2
hp: 3
abilities:
  - trigger: End of Turn
    text: Heal 1 from one of your Entities.
flavor: Home is where the carpet is driest.
