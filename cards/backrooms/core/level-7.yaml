# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Level 7
type: level
rarity: uncommon
number: 8
level: 7
nickname: The Ocean
static: Outposts cost 2 more {food}.
encounter: Trash a random Object.
flavor: The ceiling goes on as far as the sea.
source: https://backrooms-wiki.wikidot.com/level-7
