# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Level 9
type: level
rarity: uncommon
number: 10
level: 9
nickname: The Suburbs
static: Entities have +1 ATK.
encounter: Create 2 copies of [[Hound]].
flavor: Every porch light is on for you.
source: https://backrooms-wiki.wikidot.com/level-9
