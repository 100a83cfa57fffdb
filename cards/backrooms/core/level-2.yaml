# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Level 2
type: level
level: 2
nickname: The Pipe Tunnels
number: 3
static: Entities have -1 CC.
encounter: Create 1 [[Hound]].
flavor: The pipes knock. Do not knock back.
source: https://backrooms-wiki.wikidot.com/level-2
