# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Level 8
type: level
rarity: uncommon
number: 9
level: 8
nickname: The Caves
static: Neutral Entities have +2 ATK.
encounter: Create 1 [[Wretch]].
flavor: The walls here are warm, and they drip upward.
source: https://backrooms-wiki.wikidot.com/level-8
