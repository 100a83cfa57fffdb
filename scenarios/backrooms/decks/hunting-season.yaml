# yaml-language-server: $schema=../../../schema/backrooms.deck.schema.json
name: Hunting Season
description: Attack early, and trash whatever an opponent plays.
goi: iron-fist
levels: [level-3, level-8, level-9]
cards:
  iron-fist-brawler: 3
  iron-fist-hunter: 3
  iron-fist-veteran: 3
  iron-fist-duelist: 3
  the-warlord: 1
  death-rat: 3
  frowner: 2
  partygoer: 2
  pipe-maul: 3
  scrap-armor: 3
  war-horn: 2
  firesalt: 2
  proving-ground: 2
  ambush: 3
  no-quarter: 1
  party-invitation: 2
  noclip: 2
