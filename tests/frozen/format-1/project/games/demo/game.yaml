format: 1
name: Demo
version: 1.0.0
license: CC0 1.0
artist: Demo contributors
credit: A game for tests
min_text_size: 7pt
icons:
  gold: {file: gold.svg, text: Gold}
vocabularies:
  rarity: [common, rare]
keywords:
  ambush: {name: Ambush, reminder: It strikes first., types: [creature]}
  guard: {name: Guard, reminder: It ignores X damage., parameter: {type: integer, minimum: 1}}
fields:
  cost: {description: The Gold that it takes to play., type: integer, minimum: 0}
  rarity: {description: How scarce it is., vocabulary: rarity}
  keywords: {description: Its keywords., type: array, items: {format: keyword}}
  text: {description: Its rules., format: rules-text}
printing_fields: [rarity]
types:
  creature: {optional: [cost, rarity, keywords, text], frame: frame.svg, back: back.svg}
  spell: {optional: [cost, rarity, keywords, text], frame: frame.svg, back: back.svg}
  land: {optional: [text], frame: frame.svg}
