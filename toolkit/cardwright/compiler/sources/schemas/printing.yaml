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
  icc: &icc {type: string, minLength: 1, maxLength: 200, description: "The printer's CMYK colour profile: a file in the game's folder."}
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
  dtc:
    description: For `export --to dtc`.
    type: object
    additionalProperties: false
    properties:
      icc: *icc
  pdfx:
    description: What your printer asks for, for `export --to pdfx`.
    type: object
    additionalProperties: false
    properties:
      icc: *icc
      standard: {type: string, enum: [X-1a, X-4], description: The kind of PDF/X; X-1a by default.}
      bleed_mm: {type: number, minimum: 0, maximum: 10, description: How far the art runs past the cut; 3 by default.}
      ink_limit: {type: number, minimum: 150, maximum: 400, description: "The most ink on one spot, in percent; 300 by default."}
      order:
        description: The order of the pages; `front-back` by default. `separate` puts the backs in a file of their own.
        type: string
        enum: [front-back, back-front, separate, fronts]
      each_once: {type: boolean, description: "Give each design once, with a list of quantities, instead of every copy."}
      dpi: {type: integer, minimum: 150, maximum: 600, description: The resolution of the pictures; 300 by default.}
