# yaml-language-server: $schema=../../../schema/backrooms.deck.schema.json
name: The Flock
description: Make Converts faster than anyone can trash them.
goi: followers-of-jerry
levels: [level-4, level-5, level-6]
cards:
  acolyte: 3
  preacher: 3
  zealot: 3
  jerry: 1
  father-bluebird: 1
  deathmoth: 4
  faceling: 1
  hermit: 2
  crawler: 3
  sunflower-seeds: 3
  blue-feather: 2
  jerrys-room: 2
  sermon: 3
  indoctrination: 2
  procession: 3
  the-hum: 2
  noclip: 2
