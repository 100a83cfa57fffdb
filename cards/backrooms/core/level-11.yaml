# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Level 11
type: level
rarity: rare
number: 12
level: 11
nickname: The Endless City
static: Outposts cost 2 less {food}.
encounter: Scavenge a card.
flavor: A city with everything but a reason.
source: https://backrooms-wiki.wikidot.com/level-11
