# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Level 10
type: level
rarity: common
number: 11
level: 10
nickname: The Wheat Field
static: Outposts have +2 HP.
encounter: Gain 3 {food}.
flavor: Nobody sowed it. Nobody should eat it.
source: https://backrooms-wiki.wikidot.com/level-10
