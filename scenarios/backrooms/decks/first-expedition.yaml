# yaml-language-server: $schema=../../../schema/backrooms.deck.schema.json
name: First Expedition
description: Hold the corridors with cheap Entities while the Pathfinders Explore.
goi: meg
levels: [level-0, level-1, level-2]
cards:
  meg-pathfinder: 3
  faceling: 3
  deathmoth: 5
  wanderer: 3
  skin-stealer: 3
  clump: 2
  partygoer: 2
  smiler: 1
  almond-water: 3
  flashlight: 3
  liquid-pain: 2
  base-alpha: 3
  blackout: 2
  false-wall: 3
  party-invitation: 2
