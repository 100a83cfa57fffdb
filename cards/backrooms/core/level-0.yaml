# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Level 0
type: level
level: 0
nickname: The Yellow Rooms
number: 1
static: Entities have -1 ATK.
encounter: Each player trashes a card from their hand.
flavor: The same room, six hundred million times.
source: https://backrooms-wiki.wikidot.com/level-0
