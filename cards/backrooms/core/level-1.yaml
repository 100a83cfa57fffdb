# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Level 1
type: level
level: 1
nickname: The Warehouse
number: 2
static: Objects cost 1 less {food}.
encounter: Create 1 [[Almond Water]].
flavor: The crates are never where you left them.
source: https://backrooms-wiki.wikidot.com/level-1
