# yaml-language-server: $schema=../../schema/printing.schema.json
accent: "#5c4a0c"
cover: [level-0, smiler, almond-water, hound, jerry, base-alpha, skin-stealer, deathmoth, the-overseer]

bring:
  - Coins or beads to mark damage.
  - Paper and a pencil, for any tally that your G.O.I. needs.
  - To make the parts, a craft knife, a steel rule, scissors and a glue stick.
assembly:
  - The decks are printed one after another. Sort the cards by the deck lists, and keep the spares in a pile of their own.
  - A sleeve with an opaque back hides a card as well as a printed back does. With sleeves, a PDF of fronts alone takes half the sheets.

face_down: [level, entity, object, outpost, phenomenon]

# The first Active Level, and the cards that are Created during a game.
spares:
  level-0: 1
  level-1: 1
  level-2: 1
  almond-water: 3
  convert: 6
  hound: 4
  trade-crate: 4
  wretch: 2

first_game:
  about: Two starter decks, for two players. Cards without backs need sleeves, or stock that light does not shine through.
  decks: [first-expedition, hunting-season]
  cards: {level-0: 1, level-1: 1, level-2: 1, almond-water: 2, hound: 2, wretch: 1}

booster:
  size: {least: 5, most: 12}
  field: rarity
  odds: {common: 68, uncommon: 25, rare: 7}
  special:
    - {name: All rares, chance: 1, odds: {rare: 100}}
