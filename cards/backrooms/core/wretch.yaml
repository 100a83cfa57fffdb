# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Wretch
type: entity
faction: neutral
rarity: common
number: 32
cost: "?"
atk: 2
hp: 4
cc: 0
keywords: [Neutral Entity]
created_only: true
flavor: It still has its name badge.
source: The Backrooms Wiki
