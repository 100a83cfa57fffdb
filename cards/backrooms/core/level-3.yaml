# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Level 3
type: level
rarity: common
number: 4
level: 3
nickname: The Power Station
static: Objects cost 1 more {food}.
encounter: Deal 1 damage to each Entity.
flavor: Every machine is running. None is plugged in.
source: https://backrooms-wiki.wikidot.com/level-3
