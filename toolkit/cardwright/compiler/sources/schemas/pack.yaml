title: Cardwright pack
description: pack.json, a whole game for engines and builders. Skip the fields that you do not know, and report the ops that you do not know.
type: object
required: [meta, sets, types, vocabularies, keywords, icons, backs, cards, ops, deck_limits, decks, scenarios, boards]
definitions:
  id: &id {type: string, minLength: 1, description: "Its id, unique among its kind in this game."}
  name: &name {type: string, description: Its name as printed.}
  about: &about {type: string, description: "What it is, in a sentence or two; may be empty."}
  points: &points {type: number, minimum: 0}
  images: &images
    description: "Its pictures, trimmed, as paths inside the pack."
    type: object
    required: [png, svg]
    properties:
      png: {type: string, description: A PNG at 300 dpi.}
      svg: {type: string, description: An SVG that needs no font.}
  face: &face
    face: {type: string, description: "The name of its face: the card's id, or <id>.<set> for a reprint."}
    images: *images
    focus:
      type: array
      items: {type: number}
      description: How far across and down its art is the point kept in view, from 0 to 1. The centre unless given.
  side: &side
    type: object
    required: [face, images]
    properties: &side_fields
      face: {type: string, description: "The name of its face, which is its pictures' path without the format's folder and suffix."}
      images: *images
  wording: &wording
    text: {type: string, description: The text with its markup.}
    plain: {type: string, description: "The words alone: icons, references and ~ are spelt out."}
  words: &words {type: object, required: [text, plain], properties: *wording}
  block: &block
    type: {type: string, description: "heading, paragraph, list, table, example, ruling or glossary. Skip any other."}
    <<: *wording
    level: {type: integer, minimum: 1, maximum: 3, description: A heading's depth. The book's title has 1.}
    id: {type: string, description: "A heading's anchor, unique in the book."}
    start: {type: [integer, "null"], description: The number of a list's first item; null for bullets.}
    items: {type: array, items: *words, description: A list's items.}
    align: {type: array, items: {enum: [left, center, right]}, description: How each column of a table is aligned.}
    header: {type: array, items: *words, description: A table's first row.}
    rows: {type: array, items: {type: array, items: *words}, description: A table's other rows. A cell may be empty.}
  rules: &rules
    if: {type: object, required: [plain]}
    then:
      required: [text, plain, effects]
      properties:
        <<: *wording
        trigger: {description: "For an ability, when it happens."}
        name: {description: "For an ability, its name."}
        references: {type: array, items: {type: string}, description: The ids of the cards that the text names.}
        effects:
          description: What the text does, in order.
          type: array
          items:
            type: object
            required: [op]
            properties:
              op: {type: string, description: "What happens. `text` is a sentence that was kept as words."}
properties:
  meta:
    description: What this pack is.
    type: object
    required: [format, game, name, version, description, language, license, credit, origins, banned]
    properties:
      format: {const: 1, description: The version of the pack format.}
      game: *id
      name: *name
      version: {type: string, description: The version of the game's content.}
      description: *about
      language: {type: string, description: The language of the card text.}
      license: {type: string, description: The licence of the game's content.}
      credit: {type: string, description: One line that says where the game comes from.}
      origins:
        description: The works that the game is based on. Show these wherever you show the game.
        type: array
        items:
          type: object
          required: [title]
          properties:
            title: {type: string, description: The name of the work.}
            author: {type: string, description: Who made it.}
            url: {type: string, description: Where to find it.}
            license: {type: string, description: The work's licence.}
      banned: {type: array, items: {type: string}, description: The ids of the cards that may not be played.}
      only_set: {type: [string, "null"], description: "In a pack built with --set, that set's id."}
  sets:
    description: The game's sets.
    type: array
    items:
      type: object
      required: [id, name, code, released, description]
      properties:
        id: *id
        name: *name
        code: {type: string, description: Its short code.}
        released: {type: [string, "null"], description: "Its release date, as year-month-day."}
        description: *about
  types:
    description: The kinds of card.
    type: array
    items:
      type: object
      required: [id, name, description, size, fields, back]
      properties:
        id: *id
        name: *name
        description: *about
        size: &size
          description: "Its size in points, 72 to the inch."
          type: object
          required: [width, height, bleed, corner]
          properties:
            width: {<<: *points, description: The trimmed width.}
            height: {<<: *points, description: The trimmed height.}
            bleed: {<<: *points, description: How far the artwork runs past the trim.}
            corner: {<<: *points, description: The radius of the corners.}
        fields: {type: object, description: "The JSON Schema of each of the game's own fields, as they are typed in sources."}
        back: {type: [string, "null"], description: The id of its back.}
  vocabularies: {type: object, description: "For each vocabulary, each value's name and whatever else the game says of it."}
  keywords:
    description: The game's keywords.
    type: array
    items:
      type: object
      required: [id, name, reminder, parameter]
      properties:
        id: *id
        name: *name
        reminder: {type: object, required: [text, plain], properties: *wording, description: What it means. X is its parameter.}
        parameter: {type: [object, "null"], description: The JSON Schema of the value that follows it.}
  icons:
    description: The symbols that text can show.
    type: array
    items:
      type: object
      required: [id, text, image]
      properties:
        id: *id
        text: {type: string, description: The word that stands for it.}
        image: {type: string, description: Its picture's path inside the pack.}
  backs:
    description: The distinct card backs.
    type: array
    items: {type: object, required: [id, images], properties: {id: *id, images: *images}}
  cards:
    description: Every card, with its fields under their source names.
    type: array
    items:
      type: object
      required: [id, set, name, type, copies, printings, cardwright]
      additionalProperties: {<<: *rules, items: *rules}
      properties:
        id: *id
        set: {type: string, description: The id of the set that first printed it.}
        name: *name
        type: {type: string, description: The id of its type.}
        number: {type: string, description: Its number as typed.}
        copies: {type: integer, minimum: 0, description: How many are printed.}
        printings:
          description: "Its appearances, the original first, each with the fields in which printings can differ."
          type: array
          minItems: 1
          items:
            type: object
            required: [set, copies, cardwright]
            properties:
              set: {type: string, description: The id of the set.}
              copies: {type: integer, minimum: 0, description: How many are printed in that set.}
              cardwright: {type: object, required: [face, images], properties: *face, description: What Cardwright adds.}
        cardwright:
          description: What Cardwright adds to the card's own fields.
          type: object
          required: [face, images, banned, path]
          properties:
            <<: *face
            banned: {type: boolean, description: Whether the game bans it.}
            path: {type: string, description: Its source file in the project.}
  ops:
    description: "What each op does. schema/<game>.effects.schema.json has their exact shapes."
    type: object
    additionalProperties: {type: string}
  data:
    description: The game's own tables and constants, from `data` in its game.yaml.
    type: object
  phrasebook:
    description: The house wording. A whole sentence is a phrase of the slot `sentence`.
    type: object
    additionalProperties:
      type: object
      required: [about, phrases]
      properties:
        about: {type: string, description: What a value of this slot means.}
        phrases:
          description: "Each wording, with <slots>, [optional words] and (one|another)."
          type: array
          items: {type: string}
  printing:
    description: "What a printed copy needs besides its faces: the game's printing.yaml, as printing.schema.json describes it."
    type: object
  deck_limits:
    description: What makes a deck legal; null in a game without decks. Banned cards are in `meta`.
    type: [object, "null"]
    required: [slots, limits]
    properties:
      slots:
        description: The parts of a deck, by the field that holds each.
        type: object
        additionalProperties:
          type: object
          required: [description, shape, types, size, copies, exceptions]
          properties:
            description: *about
            shape: {enum: [one, list, counts], description: "Whether a deck gives one id, a list of ids, or each id's copies."}
            types: {type: array, items: {type: string}, description: The card types that it holds.}
            size:
              description: How many cards it holds.
              type: object
              required: [least, most]
              properties:
                least: {type: integer, description: The fewest.}
                most: {type: [integer, "null"], description: The most; null for any number.}
            copies: {type: [integer, "null"], description: The most copies of one card; null for any number.}
            exceptions:
              description: "The cards that have their own limit, by id."
              type: object
              additionalProperties: {type: [integer, "null"]}
      limits:
        description: Limits on kinds of card, over the whole deck.
        type: array
        items:
          type: object
          required: [cards, where, most, ids]
          properties:
            cards: {type: string, description: What such cards are called.}
            where: {type: string, description: The Jinja expression that is true of such a card.}
            most: {type: integer, description: The most that a deck may hold.}
            ids: {type: [array, "null"], items: {type: string}, description: "Such cards; null where that depends on the deck."}
  decks:
    description: The game's decks. Each has a field for each slot of `deck_limits`.
    type: array
    items:
      type: object
      required: [id, name]
      properties: {id: *id, name: *name, description: *about, author: {type: string, description: Who built it.}}
  rulebook:
    description: The rulebook's blocks, in order, with every expression filled in; empty if the game has none.
    type: array
    items:
      type: object
      required: [type]
      properties:
        <<: *block
        title: {<<: *words, type: [object, "null"], description: The title of an example or a ruling.}
        blocks:
          description: "The paragraphs, lists and tables of an example, or of a ruling that is not the original designer's."
          type: array
          items: {type: object, required: [type], properties: *block}
        entries:
          description: "The glossary: each keyword and its meaning, in order of name."
          type: array
          items: {type: object, required: [id, name, text, plain], properties: {id: *id, name: *name, <<: *wording}}
  scenarios: {type: array, description: The game's scenarios.}
  boards: {type: array, description: The game's boards.}
  markers:
    description: The round markers that stand for cards on the table, one entry for each such card.
    type: array
    items:
      type: object
      required: [id, card, shape, size, copies, label, facing, front, back]
      properties:
        id: {type: string, description: "Its card's id, followed by .marker."}
        card: {type: string, description: The id of its card.}
        shape: {enum: [circle], description: "Its pictures are square, and it is the largest circle in them."}
        size: *size
        copies: {type: integer, minimum: 0, description: "How many are printed, which is one for each copy of its card."}
        label: {type: string, maxLength: 4, description: "Letters and figures for a token too small for more. Two markers may share one."}
        facing: {type: boolean, description: "Whether it faces somewhere, which is towards the top of its front."}
        front: {<<: *side, description: The side that shows its card.}
        back: {<<: *side, description: The side that it shares with every marker of its card's type.}
  tiles:
    description: "The printed tiles of the boards, at true size and not turned."
    type: array
    items:
      type: object
      required: [id, board, tile, shape, size, copies, front, back]
      properties:
        id: {type: string, description: "Its board's id and its own, joined by a dot."}
        board: {type: string, description: The id of its board.}
        tile: {type: string, description: Its id among that board's tiles.}
        shape: {enum: [rectangle], description: "It fills its pictures, and so does its grid of squares."}
        size: *size
        copies: {type: integer, minimum: 0, description: The most that any layout uses.}
        front: {<<: *side, description: The side that is played on.}
        back: {<<: *side, type: [object, "null"], description: "Its other side; null if that is blank."}
  dice:
    description: The game's own dice.
    type: array
    items:
      type: object
      required: [id, name, description, shape, size, faces]
      properties:
        id: *id
        name: *name
        description: *about
        shape: {enum: [square], description: The shape of each face's picture.}
        size: {<<: *size, description: "The size of one face in points, 72 to the inch."}
        faces:
          description: "Every face, each as likely as another."
          type: array
          items:
            type: object
            required: [face, images, name, description]
            properties:
              <<: *side_fields
              name: {type: string, description: What the face is called. Faces with one name are the same result.}
              description: {type: string, description: "What happens when it is rolled; may be empty."}
