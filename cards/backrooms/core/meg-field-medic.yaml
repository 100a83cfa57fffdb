# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: M.E.G. Field Medic
type: entity
faction: meg
rarity: common
number: 12
cost: 3
atk: 2
hp: 4
cc: 1
abilities:
  - trigger: Action
    text: Heal 3 from one of your Entities.
flavor: Drink this, and do not ask what day it is.
