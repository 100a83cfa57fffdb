title: Cardwright game
description: The definition of a game, kept as games/<game>/game.yaml.
type: object
additionalProperties: false
required: [format, name, version, types]
definitions:
  id: &id
    type: string
    pattern: "^[a-z0-9][a-z0-9_-]*$"
    expects: small letters, figures and hyphens
  length: &length
    type: string
    pattern: "^\\d{1,4}(\\.\\d+)? ?(in|mm|cm|pt)$"
    expects: a length with its unit, such as `2.5in`, `63mm` or `7pt`
  text: &text {type: string, maxLength: 5000}
  names: &names {type: array, items: {type: string, format: card-id}, uniqueItems: true}
  size: &size
    type: object
    additionalProperties: false
    properties:
      width: {<<: *length, description: The width once trimmed. 2.5in unless given.}
      height: {<<: *length, description: The height once trimmed. 3.5in unless given.}
      bleed: {<<: *length, description: How far the artwork runs past each trimmed edge. 0.125in unless given.}
      corner: {<<: *length, description: The radius of the corners on screen. 0.125in unless given.}
  font: &font
    type: object
    additionalProperties: false
    required: [file]
    shorthand: true
    properties:
      file: {type: string, description: "A TTF or OTF file, in the font's package if it has one, else in the game's folder."}
      weight: {type: number, minimum: 1, maximum: 1000, description: "For a variable font, the weight to use."}
  fields: &fields
    type: object
    propertyNames: {pattern: "^[^\\W\\d]\\w*$", expects: "letters, figures and underscores"}
    additionalProperties: {type: object, description: "A JSON Schema (draft-07). docs/guides/games.md lists the additions."}
  look: &look
    type: object
    default: {}
    additionalProperties: false
    properties:
      style: {type: string, enum: [plain, ornate, tech, full-art], description: The design of the frame. plain unless given.}
      color_by: {type: string, description: "The field whose value gives a card its colour, or `type` or `set`."}
      color: {type: string, description: "The colour of cards that `color_by` gives none, and of the back."}
      corner: {type: string, description: "The field beside the name, such as a cost, or `none`."}
      type_line: {<<: &places {type: array, items: {type: string}, uniqueItems: true, maxItems: 12}, description: "The fields on the type line. `type` is the card's type."}
      stats: {<<: *places, description: The fields on the badges along the foot.}
      footer: {<<: *places, description: The fields on the bottom line.}
      badges:
        description: How each field in the corner or among the stats is shown.
        type: object
        additionalProperties:
          type: object
          additionalProperties: false
          properties:
            icon: {type: string, description: "One of the game's icons, or of the library's."}
            shape: {type: string, enum: [circle, square, diamond, hexagon, shield, heart, burst, drop], description: The badge's outline.}
            color: {type: string, description: The badge's colour.}
            show: {type: string, enum: [number, pips, icons], description: "Whether 3 is a figure, three dots, or its icon three times."}
            hide_zero: {type: boolean, description: Whether to leave the badge out when its number is 0.}
      symbol:
        description: The set symbol, at the end of the type line.
        type: object
        additionalProperties: false
        required: [icon]
        shorthand: true
        properties:
          icon: {type: string, description: "One of the library's icons, or of the game's."}
          color_by: {type: string, description: "The field that tints it. Unless given, the one with values such as common and rare."}
          sets: {type: object, additionalProperties: {type: string}, description: The icon of each set that has its own.}
      focus:
        type: string
        pattern: "^(((100|\\d\\d?)(\\.\\d+)?%,? *){2}|center|centre|left|right|(top|bottom)( left| right)?)$"
        expects: "how far across and down the picture, such as `50% 20%`, or a side such as `top` or `bottom left`"
        description: The point to keep in view in every picture that names none.
properties:
  format: {type: integer, const: 1, description: The version of Cardwright's file format.}
  name: {<<: *text, description: The game's title.}
  version: {type: string, numeric: true, pattern: "^[\\w.+-]{1,40}$", examples: [1.0.0], description: The version of the game's content.}
  description: {<<: *text, default: "", description: "A sentence or two about the game, for the wiki and the pack."}
  language:
    type: string
    pattern: "^[a-z]{2,3}(-[A-Za-z0-9]+)*$"
    examples: [en]
    default: en
    description: The language of the card text.
  license: {<<: *text, default: "", description: The licence of every card that names none.}
  artist: {<<: *text, default: "", description: The artist of every picture that names none.}
  credit: {<<: *text, default: "", description: "One short line that says where the game comes from, for frames to print."}
  playing_time: {type: string, maxLength: 100, default: "", description: "How long a game takes, such as `30 to 45 minutes`. The PDF and the wiki show it."}
  origins:
    description: The works that the game is based on. They are credited in the pack, the PDF and the wiki.
    type: array
    default: []
    items:
      type: object
      additionalProperties: false
      required: [title]
      properties:
        title: {<<: *text, description: The name of the work.}
        author: {<<: *text, description: Who made it.}
        url: {type: string, pattern: "^https?://\\S+$", expects: a web address, description: Where to find it.}
        license: {<<: *text, description: The work's licence.}
  card: {<<: *size, default: {}, description: The size of the game's cards.}
  look: {<<: *look, description: How the cards of every type that names no frame look.}
  min_text_size: {<<: *length, default: 6pt, description: "Text shrinks to fit its box, but never below this size."}
  safe_zone: {<<: *length, default: 0.125in, description: "How far inside the trimmed edge a card's text must stay, since cuts drift."}
  fonts: &fonts
    description: The typefaces that frames can name. A character that one lacks comes from the others, in this order.
    type: object
    default: {}
    propertyNames: *id
    additionalProperties:
      type: object
      additionalProperties: false
      required: [regular]
      shorthand: true
      properties:
        package: {type: string, description: "The installed Python package that holds the files, such as fontpkg-barlow."}
        license: {type: string, description: "For a font in the game's folder, its licence file, which packs carry."}
        regular: {<<: *font, description: The upright style.}
        bold: {<<: *font, description: The bold style. The regular one stands in if it is left out.}
        italic: {<<: *font, description: The italic style. The regular one stands in if it is left out.}
        bold_italic: {<<: *font, description: The bold italic style. The bold one stands in if it is left out.}
  languages:
    description: What a translation needs besides its words, by its language.
    type: object
    default: {}
    propertyNames: {pattern: "^[a-z]{2,3}(-[A-Za-z0-9]+)*$", expects: "a language's code, such as `ja` or `pt-BR`"}
    additionalProperties:
      type: object
      additionalProperties: false
      properties:
        fonts: {<<: *fonts, description: "Typefaces that replace the game's of the same name, or are added to them."}
  icons:
    description: "Symbols that card text can show by name, as {food}."
    type: object
    default: {}
    propertyNames: *id
    additionalProperties:
      type: object
      additionalProperties: false
      required: [file]
      shorthand: true
      properties:
        file: {type: string, description: "A picture in the game's folder, or the name of an icon in the library, such as coin."}
        color: {type: string, description: The colour of an icon from the library.}
        text: {<<: *text, description: The word that stands for the icon in plain text. Its id unless given.}
  vocabularies:
    description: Named lists of the values that a field can take, such as factions or rarities.
    type: object
    default: {}
    propertyNames: *id
    additionalProperties:
      anyOf:
        - {type: array, minItems: 1, items: {type: string}, uniqueItems: true}
        - type: object
          minProperties: 1
          additionalProperties:
            type: object
            required: [name]
            shorthand: true
            properties:
              name: {<<: *text, description: "How the value is printed. Frames can read any other field added here."}
              description: {<<: *text, description: "What the value means, for editors to show."}
  keywords:
    description: Words with a meaning in the rules. Card text styles and links them without markup.
    type: object
    default: {}
    propertyNames: *id
    additionalProperties:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: {<<: *text, description: The keyword as it is printed.}
        reminder: {type: string, default: "", description: "What it means, in a sentence. X stands for its parameter."}
        parameter: {type: object, description: "The JSON Schema of the value that follows it, as the 2 of Shield 2."}
        parameter_required: {type: boolean, default: true, description: Whether the value must be given.}
        forms: {type: array, items: *text, default: [], description: "Other spellings to style, such as Stunned."}
        types: {<<: *names, description: The card types that may list it among their keywords. Any unless given.}
  fields: {<<: *fields, default: {}, description: "The fields that the game's cards can have, each as a JSON Schema."}
  types:
    description: The kinds of card.
    type: object
    minProperties: 1
    propertyNames: *id
    additionalProperties:
      type: object
      additionalProperties: false
      properties:
        name: {<<: *text, description: The type as it is printed. Its id with a capital unless given.}
        description: {<<: *text, default: "", description: "What such a card is, for editors and the wiki."}
        required: {<<: *names, default: [], description: The fields that every such card must have.}
        optional: {<<: *names, default: [], description: The fields that such a card may have.}
        fields: {<<: *fields, default: {}, description: "Fields of this type alone, or its own version of shared ones."}
        frame: {type: string, description: "The SVG template of its face. Without one, it gets the default frame and back."}
        back: {type: string, description: "The SVG template of its back, or a PNG, JPEG or WebP picture."}
        look: {<<: *look, description: "Its look, where that is not the game's."}
        other_side:
          description: Gives each card a back of its own.
          type: object
          default: {}
          additionalProperties: false
          maxProperties: 1
          properties:
            frame: {type: string, description: "An SVG template that can read the card's fields, as its face does."}
            card: {type: string, description: The field that names the card whose face is this one's back.}
        placeholder: {type: string, description: The picture shown on a card that has no art.}
        size: {<<: *size, default: {}, description: "Its size, where that is not the game's."}
  printing_fields:
    <<: *names
    default: []
    description: The game's own fields that a reprint may change, such as rarity.
  unprinted: {<<: *names, default: [], description: "Private fields, such as notes. The default frame leaves them out, and so does everything that is published."}
  published: {<<: *names, default: [], description: "The `unprinted` fields that the pack, the wiki and the exports should still hold."}
  inferred:
    type: boolean
    default: false
    description: Whether an import may add the types, fields, values and icons that are new in a sheet.
  banned: {<<: *names, default: [], description: The ids of the cards that may not be played.}
  data: {type: object, default: {}, description: "Tables and constants that frames and expressions can read as `data`."}
