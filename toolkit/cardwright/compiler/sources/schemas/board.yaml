title: Cardwright board
description: Tiles drawn as text, and the ways to lay them out, kept as scenarios/<game>/boards/<id>.yaml.
type: object
additionalProperties: false
required: [name, legend, tiles]
definitions:
  id: &id {type: string, pattern: "^[a-z0-9][a-z0-9_-]{0,99}$", expects: "small letters, figures and hyphens"}
  name: &name {type: string, maxLength: 100}
  tags: &tags {type: array, maxItems: 20, uniqueItems: true, items: {type: string, format: card-id}}
  position: &position {type: integer, minimum: -1000, maximum: 1000}
properties:
  name: {<<: *name, description: The board's title.}
  description: {type: string, maxLength: 5000, default: "", description: A sentence or two about it.}
  legend:
    description: What each symbol in the grids stands for, either a square or an edge.
    type: object
    maxProperties: 200
    propertyNames: {pattern: "^[^\\s+]$", expects: "one letter, figure or sign other than `+`, in quotes if it is a sign"}
    additionalProperties:
      type: object
      additionalProperties: false
      properties:
        region: {<<: *tags, description: "For a square, the tags of the room or area that it is part of."}
        cell: {<<: *tags, description: "For a square, the tags of that square alone."}
        name: {<<: *name, description: "For a square, the name of its room. That of the room's first tag unless given."}
        edge: {<<: *tags, description: "For an edge, its tags."}
        level: {type: integer, minimum: 0, maximum: 1000, description: "For an edge, the clearance that opens it. 0 unless given."}
        state: {enum: [open, closed, locked], description: "For an edge, how it starts, if not as its tag says."}
        exit:
          description: For an edge on a tile's rim, whether another tile's exit has to meet it.
          enum: [required, optional]
  tiles:
    description: The printed pieces, by id.
    type: object
    minProperties: 1
    maxProperties: 200
    propertyNames: *id
    additionalProperties:
      type: object
      additionalProperties: false
      required: [grid]
      shorthand: true
      properties:
        name: {<<: *name, description: The tile's title. Made from its id unless given.}
        grid:
          description: The drawing. Squares and edges take turns, across and down, and the rim is all edges.
          type: string
          expects: "`|`, and the drawing on the lines below"
  layouts:
    description: The ways to lay the tiles out, by id, the usual one first. A board of one tile needs none.
    type: object
    minProperties: 1
    maxProperties: 20
    propertyNames: *id
    additionalProperties:
      type: object
      additionalProperties: false
      properties:
        name: {<<: *name, description: The layout's title. Made from its id unless given.}
        seed: {type: integer, minimum: 0, maximum: 4294967295, description: Joins the tiles at random. The same seed gives the same board.}
        tiles:
          description: The tiles to lay, once for each copy. With a seed, one of every tile unless given.
          type: array
          minItems: 1
          maxItems: 200
          items:
            type: object
            additionalProperties: false
            required: [tile]
            shorthand: true
            properties:
              tile: {type: string, description: The tile's id.}
              x: {<<: *position, description: Squares from the board's left side to the tile's. 0 unless given.}
              "y": {<<: *position, description: Squares from the board's top to the tile's. 0 unless given.}
              turn: {enum: [0, 90, 180, 270], description: Degrees to turn the tile clockwise. 0 unless given.}
