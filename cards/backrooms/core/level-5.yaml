# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Level 5
type: level
rarity: uncommon
number: 6
level: 5
nickname: The Hotel
static: Phenomena cost 1 less {food}.
encounter: Disable a random Entity.
flavor: The party is always in the next room.
source: https://backrooms-wiki.wikidot.com/level-5
