title: Cardwright scenario terms
description: What the tags and roles in a game's boards and scenarios mean, kept as games/<game>/scenarios.yaml.
type: object
additionalProperties: false
definitions:
  id: &id {type: string, pattern: "^[a-z0-9][a-z0-9_-]{0,99}$", expects: "small letters, figures and hyphens"}
  length: &length
    type: string
    pattern: "^(?=.*[1-9])[0-9]{1,4}(\\.[0-9]{1,4})? ?(in|mm|cm|m|pt)$"
    expects: a length above 0 with its unit, such as `1in`, `25mm` or `1m`
  expression: &expression {type: string, minLength: 1, maxLength: 2000}
  tag: &tag
    name: {type: string, maxLength: 100, description: Its name in the map legend. Made from its id unless given.}
    description: {type: string, maxLength: 5000, default: "", description: Its rules in the map legend.}
    data: {type: object, default: {}, description: "Anything else, such as a colour or a cost. It goes into the pack unchanged."}
  tags: &tags {type: object, default: {}, maxProperties: 200, propertyNames: *id}
properties:
  square: {<<: *length, default: 1in, description: The side of one printed square.}
  table:
    description: The space that a board must fit. There is no limit unless given.
    type: object
    additionalProperties: false
    required: [width, height]
    properties:
      width: {<<: *length, description: One side of the table.}
      height: {<<: *length, description: The other side.}
  cells:
    <<: *tags
    description: The tags that a single square can have.
    additionalProperties: {type: object, additionalProperties: false, properties: *tag}
  regions:
    <<: *tags
    description: The tags that a room or other area can have.
    additionalProperties:
      type: object
      additionalProperties: false
      properties:
        <<: *tag
        chamber: {type: boolean, default: false, description: "Whether foes are contained in it, so that every way in must lock."}
        remote: {type: boolean, default: false, description: Whether it is reached by a rule and needs no way in on foot.}
  edges:
    <<: *tags
    description: The tags that the line between two squares can have.
    additionalProperties:
      type: object
      additionalProperties: false
      properties:
        <<: *tag
        solid: {type: boolean, default: false, description: Whether nothing ever crosses it.}
        lockable: {type: boolean, default: false, description: Whether it can be locked.}
        state: {enum: [open, closed, locked], description: "For a door, how it stands when the game starts."}
        opens:
          <<: *expression
          description: True of the cards that can open it, given `edge.level`. Every card can unless given.
  roles:
    description: The parts that cards play in scenarios.
    type: object
    default: {}
    maxProperties: 50
    propertyNames: *id
    additionalProperties:
      type: object
      additionalProperties: false
      required: [cards]
      properties:
        name: {type: string, maxLength: 100, description: What one such card is called. Its id unless given.}
        side: {enum: [players, foes, neutral], default: neutral, description: Whose side these cards are on.}
        cards: {<<: *expression, description: An expression that is true of the cards that have this role.}
        start: {<<: *expression, description: "The tag of the place where a card starts, if it has one."}
        damage: {<<: *expression, description: The type or types of damage that a card lets the players deal.}
        killable: {<<: *expression, description: True of a foe that damage can kill. All can be killed unless given.}
        immune: {<<: *expression, description: The type or types of damage that do a foe no harm.}
        containable: {<<: *expression, description: True of a foe that can be shut in a chamber. None can unless given.}
