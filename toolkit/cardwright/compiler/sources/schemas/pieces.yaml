title: Cardwright pieces
description: A game's markers, tokens, tracks, board tiles and dice, kept as games/<game>/pieces.yaml.
type: object
additionalProperties: false
definitions:
  id: &id {type: string, pattern: "^[a-z0-9][a-z0-9_-]{0,99}$", expects: "small letters, figures and hyphens"}
  length: &length
    type: string
    pattern: "^\\d{1,4}(\\.\\d+)? ?(in|mm|cm|pt)$"
    expects: a length with its unit, such as `1in` or `25mm`
  file: &file {type: string, minLength: 1, maxLength: 300}
  name: &name {type: string, minLength: 1, maxLength: 100}
  about: &about {type: string, maxLength: 5000, default: ""}
  bleed: &bleed {<<: *length, default: 0.0625in, description: How far the artwork runs past the trim.}
  colour: &colour
    type: string
    pattern: "^#[0-9a-fA-F]{6}$"
    expects: 'a colour in quotes, such as `"#8c2a1f"`'
    description: Its colour. Each gets a different one unless it is given.
  copies: &copies {type: integer, minimum: 1, maximum: 500, default: 1, description: How many are printed.}
  side: &side
    text: {type: [string, integer], maxLength: 100, description: "What is written on it; its name, unless it has an icon."}
    icon: {<<: *name, description: One of the game's icons.}
    color: *colour
properties:
  markers:
    description: The card types whose cards each have a round, two-sided marker.
    type: object
    default: {}
    additionalProperties:
      type: object
      additionalProperties: false
      required: [frame, back]
      properties:
        frame: {<<: *file, description: "The frame of the front, from the game's folder. It reads the card's fields."}
        back: {<<: *file, description: The frame of the back that the markers of this type share.}
        diameter: {<<: *length, default: 1in, description: Its width once trimmed.}
        bleed: *bleed
        label:
          type: string
          minLength: 1
          maxLength: 2000
          default: name
          description: An expression over the card's fields. Its first four letters and figures label a token too small for more.
        facing: {type: boolean, default: false, description: "Whether the marker faces somewhere, which is towards its top."}
  tokens:
    description: The tokens that keep count of damage, states and the like, by id.
    type: object
    default: {}
    maxProperties: 100
    propertyNames: *id
    additionalProperties:
      type: object
      additionalProperties: false
      properties:
        <<: *side
        name: {<<: *name, description: What the token is called. Made from its id unless given.}
        description: {<<: *about, description: What it is used for.}
        copies: *copies
        shape: {enum: [circle, square], default: circle, description: The shape that it is cut to.}
        size: {<<: *length, default: 0.75in, description: Its width once trimmed.}
        bleed: *bleed
        back: {type: object, additionalProperties: false, properties: *side, description: "Its other side, which is blank unless given."}
        frame: {<<: *file, description: "A frame of your own, from the game's folder. It reads `token`."}
  tracks:
    description: The rows of numbered spaces that keep count of rounds, points and the like, by id.
    type: object
    default: {}
    maxProperties: 50
    propertyNames: *id
    additionalProperties:
      type: object
      additionalProperties: false
      required: [to]
      properties:
        name: {<<: *name, description: What the track is called. Made from its id unless given.}
        description: {<<: *about, description: "What it is used for, which is printed on it."}
        copies: *copies
        from: {type: integer, minimum: -999, maximum: 9999, default: 0, description: The number of its first space.}
        to: {type: integer, minimum: -999, maximum: 9999, description: The number of its last space. A track has up to 120.}
        notes:
          description: A word or two for some of its spaces, by their number.
          type: object
          default: {}
          additionalProperties: *name
        columns: {type: integer, minimum: 1, maximum: 30, default: 8, description: The most spaces in a row.}
        space: {<<: *length, default: 0.8in, description: The side of one space.}
        color: *colour
        bleed: *bleed
        frame: {<<: *file, description: "A frame of your own, from the game's folder. It reads `token`."}
  summaries:
    description: "How the cards are made that the rulebook's `[!SUMMARY]` blocks give."
    type: object
    additionalProperties: false
    properties:
      copies: {<<: *copies, description: "How many of each are printed, which is usually one for each player."}
      color: {<<: *colour, description: The colour of their heading and border.}
      width: {<<: *length, description: Their width once trimmed. That of the game's cards unless given.}
      height: {<<: *length, description: Their height once trimmed. That of the game's cards unless given.}
  tiles:
    description: How the tiles of the game's boards are drawn. Their size comes from `square` in scenarios.yaml.
    type: object
    additionalProperties: false
    required: [frame]
    properties:
      frame: {<<: *file, description: "The frame of every tile, from the game's folder. It reads the tile's cells, regions and edges."}
      bleed: *bleed
  dice:
    description: The game's own dice, by id.
    type: object
    default: {}
    maxProperties: 50
    propertyNames: *id
    additionalProperties:
      type: object
      additionalProperties: false
      required: [frame, faces]
      properties:
        name: {<<: *name, description: What the die is called. Made from its id unless given.}
        description: {<<: *about, description: When it is rolled.}
        frame: {<<: *file, description: "The frame of every face, from the game's folder."}
        size: {<<: *length, default: 0.75in, description: The side of one square face.}
        bleed: *bleed
        faces:
          description: "Every face, each as likely as another. Repeat one that the die has more than once."
          type: array
          minItems: 2
          maxItems: 100
          items:
            type: object
            additionalProperties: false
            required: [name]
            shorthand: true
            description: A face, or only its name.
            properties:
              name: {<<: *name, description: What the face is called.}
              description: {<<: *about, description: What happens when it is rolled.}
