# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Level 6
type: level
rarity: rare
number: 7
level: 6
nickname: The Dark
static: Entities cost 1 more {food}.
encounter: Stun each Entity.
flavor: You have eyes. You remember having eyes.
source: https://backrooms-wiki.wikidot.com/level-6
