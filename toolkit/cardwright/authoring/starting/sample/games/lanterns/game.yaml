# yaml-language-server: $schema=../../schema/game.schema.json
format: 1
name: Lantern Night
version: 0.1.0
description: Two gardens, one summer night. Light your lanterns, and see who comes.
license: CC0 1.0
artist: Cardwright contributors

card: {width: 2.5in, height: 3.5in}

# The default frame sets names and numbers in the font called `title`.
fonts:
  title: {package: fontpkg-barlow-condensed, regular: BarlowCondensed-Bold.ttf}

# Card text shows an icon by its name: {spark}.
icons:
  spark: {file: spark.svg, text: Spark}

vocabularies:
  kind: [insect, bird, beast]

keywords:
  shy: {name: Shy, reminder: Your opponent's cards cannot choose it.}

# Every card also has a name and a type, and may have flavor, art, an artist and copies.
fields:
  cost: {description: The Sparks that it takes to play., type: integer, minimum: 0, maximum: 9}
  charm: {description: What it adds to your garden's score., type: integer, minimum: 0}
  kind: {description: The sort of creature that it is., vocabulary: kind}
  keywords: {description: Its keywords., type: array, items: {format: keyword}}
  text: {description: Its rules., format: rules-text}

# A type that names no `frame` gets the default one, which has a place for each of its fields.
types:
  visitor:
    description: A creature that stays in your garden.
    required: [cost, charm, kind]
    optional: [keywords, text]
  whim:
    description: Something that happens once, and is then discarded.
    required: [cost, text]

# Numbers that the rulebook and house rules can read.
data:
  hand: 3
  sparks: 2
  goal: 10
