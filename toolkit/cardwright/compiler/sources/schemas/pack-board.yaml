title: Cardwright packed board
description: One entry of `boards` in pack.json, with its tiles and every layout assembled.
type: object
required: [id, name, description, path, square, legend, tiles, layouts]
definitions:
  id: &id {type: string, minLength: 1, description: "Its id, unique among its kind."}
  name: &name {type: string, description: Its name as printed.}
  tags: &tags {type: array, items: {type: string}, description: "Its tags, each of which is in the legend."}
  point: &point {type: array, minItems: 2, maxItems: 2, items: {type: integer}}
  between: &between
    description: "The two squares that it parts, as [x, y], the upper or left one first. One may be off the board."
    type: array
    minItems: 2
    maxItems: 2
    items: *point
  state: &state
    description: How it stands when set-up begins; null for what is not a door.
    enum: [open, closed, locked, null]
  tag: &tag
    id: *id
    name: *name
    description: {type: string, description: Its rules in the map legend; may be empty.}
    data: {type: object, description: Whatever else the game says of it.}
  plan: &plan
    width: {type: integer, minimum: 1, description: Its width in squares.}
    height: {type: integer, minimum: 1, description: Its height in squares.}
    cells:
      description: "Its squares, in reading order. Nothing can stand where there is none."
      type: array
      items:
        type: object
        required: [at, region, tags]
        properties:
          at: {<<: *point, description: "Squares across and down from the top left, starting at 0."}
          region: {type: string, description: The id of its region.}
          tags: *tags
    edges:
      description: "Its walls and doors, in reading order. Neighbouring cells with no edge between them are open to each other."
      type: array
      items:
        type: object
        required: [between, tags, level, state]
        properties:
          between: *between
          tags: *tags
          level: {type: integer, minimum: 0, description: The clearance that opens it.}
          state: *state
    regions:
      description: "Its rooms and other areas, in the reading order of their first cells."
      type: array
      items: {type: object, required: [id, name, tags], properties: {id: *id, name: *name, tags: *tags}}
properties:
  id: *id
  name: *name
  description: {type: string, description: A sentence or two about it; may be empty.}
  path: {type: string, description: Its source file in the project.}
  square: {type: number, exclusiveMinimum: 0, description: "The side of a printed square in points, 72 to the inch."}
  legend:
    description: What the tags on this board mean.
    type: object
    required: [cells, regions, edges]
    properties:
      cells:
        description: The tags of single squares.
        type: array
        items: {type: object, required: [id, name, description, data], properties: *tag}
      regions:
        description: The tags of regions.
        type: array
        items:
          type: object
          required: [id, name, description, data, chamber, remote]
          properties:
            <<: *tag
            chamber: {type: boolean, description: Whether foes are contained in it.}
            remote: {type: boolean, description: Whether it is reached by a rule and not on foot.}
      edges:
        description: The tags of edges.
        type: array
        items:
          type: object
          required: [id, name, description, data, solid, lockable, state]
          properties:
            <<: *tag
            solid: {type: boolean, description: Whether nothing ever crosses it.}
            lockable: {type: boolean, description: Whether it can be locked.}
            state: {<<: *state, description: How such an edge starts unless it says otherwise.}
  tiles:
    description: "The printed pieces, as drawn and not turned."
    type: array
    items:
      type: object
      required: [id, name, copies, width, height, cells, edges, regions, exits]
      properties:
        id: *id
        name: *name
        copies: {type: integer, minimum: 1, description: "How many to print, which is the most that any layout lays."}
        <<: *plan
        exits:
          description: The ways through its rim.
          type: array
          items:
            type: object
            required: [between, required]
            properties:
              between: *between
              required: {type: boolean, description: Whether another tile's exit has to meet it.}
  layouts:
    description: "The assembled boards, the usual one first."
    type: array
    items:
      type: object
      required: [id, name, seed, tiles, width, height, cells, edges, regions]
      properties:
        id: *id
        name: *name
        seed: {type: [integer, "null"], description: The seed that joined it; null if it was laid as written.}
        tiles:
          description: Where each tile lies.
          type: array
          items:
            type: object
            required: [tile, x, "y", turn]
            properties:
              tile: {type: string, description: The tile's id.}
              x: {type: integer, minimum: 0, description: The column of its left side once it is turned.}
              "y": {type: integer, minimum: 0, description: The row of its top once it is turned.}
              turn: {enum: [0, 90, 180, 270], description: Degrees clockwise.}
        <<: *plan
