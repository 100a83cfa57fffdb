# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Survey Map
type: object
faction: meg
rarity: common
number: 4
cost: 2
abilities:
  - trigger: Action
    text: Study 2, then Explore.
flavor: Accurate as of Tuesday.
