# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Level 4
type: level
rarity: common
number: 5
level: 4
nickname: The Empty Office
static: Entities have +1 HP.
encounter: Each player draws a card.
flavor: It has been about to stop raining for years.
source: https://backrooms-wiki.wikidot.com/level-4
