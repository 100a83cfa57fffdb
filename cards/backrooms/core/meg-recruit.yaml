# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: M.E.G. Recruit
type: entity
faction: meg
rarity: common
number: 10
cost: 1
atk: 2
hp: 2
cc: 1
abilities:
  - trigger: On Arrival
    text: Study 2.
flavor: He has read the whole handbook. Twice.
