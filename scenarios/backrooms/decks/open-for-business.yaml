# yaml-language-server: $schema=../../../schema/backrooms.deck.schema.json
name: Open for Business
description: Fill strong arms with cheap Objects, and keep them safe for one turn.
goi: bntg
levels: [level-5, level-10, level-11]
cards:
  bntg-porter: 3
  bntg-peddler: 3
  bntg-guard: 3
  bntg-appraiser: 3
  the-quartermaster: 1
  scrounger: 3
  trade-crate: 3
  hand-cart: 3
  ledger: 2
  crowbar: 3
  flashlight: 2
  traders-keep: 2
  storage-vault: 1
  clearance-sale: 2
  fair-trade: 2
  firesalt: 2
  level-key: 2
