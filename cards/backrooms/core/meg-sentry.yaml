# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: M.E.G. Sentry
type: entity
faction: meg
rarity: common
number: 13
cost: 4
atk: 3
hp: 5
cc: 1
keywords: [Shield 1]
flavor: Nine hours facing one door.
