# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: B.N.T.G. Peddler
type: entity
faction: bntg
rarity: common
number: 16
cost: 2
atk: 1
hp: 2
cc: 2
abilities:
  - text: Your Objects cost 1 less {food}.
flavor: Every pocket is a department.
