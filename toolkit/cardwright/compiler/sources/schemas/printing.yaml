title: Cardwright printing notes
description: What a printed copy of a game needs besides its faces, kept as games/<game>/printing.yaml.
type: object
additionalProperties: false
definitions:
  id: &id {type: string, minLength: 1, maxLength: 200}
  ids: &ids {type: array, maxItems: 1000, items: *id}
  sentences: &sentences {type: array, maxItems: 50, items: {type: string, minLength: 1, maxLength: 1000}}
  copies: &copies {type: object, additionalProperties: {type: integer, minimum: 1, maximum: 500}}
  percent: &percent {type: number, minimum: 0, maximum: 100}
  odds: &odds
    description: "The chance in 100 that a card of the booster has each value of `field`. They add up to 100."
    type: object
    additionalProperties: *percent
properties:
  accent:
    description: The colour of the book's headings. It must be dark enough to read on white.
    type: string
    pattern: "^#[0-9a-fA-F]{6}$"
    expects: 'a colour in quotes, such as `"#8c2a1f"`'
  heading_font: {<<: *id, description: "The font in game.yaml that sets the headings; `title`, if there is one, by default."}
  cover: {<<: *ids, maxItems: 9, description: "The cards whose pictures make the cover, the largest first."}
  bring: {<<: *sentences, description: "What players need besides the printed parts, in plain words."}
  assembly: {<<: *sentences, description: "The game's own advice on making the parts, in plain words."}
  face_down:
    <<: *ids
    description: The card types that get their backs by default. A back is printed across a fold, which takes twice the sheets.
  decks: {<<: *ids, description: The decks that the whole game holds; all of them by default.}
  spares: {<<: *copies, description: "The copies of cards that play needs outside any deck, by card id."}
  first_game:
    description: What `pdf --kit` prints.
    type: object
    additionalProperties: false
    properties:
      about: {type: string, maxLength: 1000, description: "What the kit is enough for, in plain words."}
      scenario: {<<: *id, description: The scenario whose sheet and board it holds.}
      decks: {<<: *ids, description: The decks that it holds.}
      cards: {<<: *copies, description: "Its other cards, by id. Without them it has the scenario's cards, or the spares."}
  booster:
    description: How `cardwright booster` fills a pack.
    type: object
    additionalProperties: false
    required: [size, field, odds]
    properties:
      size:
        description: How many cards a booster holds. Each number in the range is as likely as another.
        type: object
        additionalProperties: false
        required: [least, most]
        properties:
          least: {type: integer, minimum: 1, maximum: 100, description: The fewest.}
          most: {type: integer, minimum: 1, maximum: 100, description: The most.}
      field: {<<: *id, description: "The field that says how scarce a card is, such as `rarity`."}
      odds: *odds
      special:
        description: Boosters that now and then take the place of an ordinary one.
        type: array
        maxItems: 20
        items:
          type: object
          additionalProperties: false
          required: [name, chance, odds]
          properties:
            name: {<<: *id, description: What such a booster is called.}
            chance: {<<: *percent, description: The chance in 100 that a booster is of this kind.}
            odds: *odds
