# yaml-language-server: $schema=../../schema/printing.schema.json
accent: "#5c4a0c"
cover: [level-0, smiler, almond-water, hound, jerry, base-alpha, skin-stealer, deathmoth, the-overseer]

bring:
  - Slips of paper and a pencil, in case a game Creates more copies of a card than you have.
  - To make the parts, a craft knife, a steel rule, scissors and a glue stick.
assembly:
  - The decks are printed one after another. Sort the cards by the deck lists, and keep the spares in a pile of their own.
  - Cards that are printed without backs need sleeves, or stock that light does not shine through.

face_down: [level, entity, object, outpost, phenomenon]

# The first Active Level, and the cards that are Created during a game.
spares:
  level-0: 1
  level-1: 1
  level-2: 1
  almond-water: 3
  convert: 12
  hound: 4
  trade-crate: 8
  wretch: 2

first_game:
  about: Two players need two starter decks, a few spare cards, the tokens and the die.
  decks: [first-expedition, hunting-season]
  cards: {level-0: 1, level-1: 1, level-2: 1, almond-water: 2, hound: 3, wretch: 1}

booster:
  size: {least: 5, most: 12}
  field: rarity
  odds: {common: 68, uncommon: 25, rare: 7}
  special:
    - {name: All rares, chance: 1, odds: {rare: 100}}
