# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Hound
type: entity
faction: neutral
rarity: common
number: 3
cost: "?"
atk: 3
hp: 2
cc: 0
keywords: [Neutral Entity]
created_only: true
flavor: It was walking upright a moment ago.
source: The Backrooms Wiki
