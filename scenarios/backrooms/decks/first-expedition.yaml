# yaml-language-server: $schema=../../../schema/backrooms.deck.schema.json
name: First Expedition
description: Hold the corridors with sturdy Entities while the Pathfinders Explore.
goi: meg
levels: [level-1, level-4, level-10]
cards:
  meg-recruit: 3
  meg-pathfinder: 3
  meg-cartographer: 3
  meg-field-medic: 3
  meg-sentry: 3
  the-overseer: 1
  faceling: 2
  skin-stealer: 2
  smiler: 1
  survey-map: 3
  field-radio: 2
  almond-water: 2
  firesalt: 3
  base-alpha: 1
  base-beta: 1
  expedition: 3
  rescue-party: 2
  false-wall: 1
  flood: 1
