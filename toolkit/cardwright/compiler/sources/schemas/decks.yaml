title: Cardwright deck limits
description: What makes a deck legal, kept as games/<game>/decks.yaml.
type: object
additionalProperties: false
required: [slots]
properties:
  slots:
    description: The parts of a deck. Each is a field of a deck's file.
    type: object
    minProperties: 1
    propertyNames: {pattern: "^(?!(id|name|description|author|cardwright)$)[a-z][a-z0-9_]*$", expects: "small letters and underscores, other than `id`, `name`, `description`, `author` or `cardwright`"}
    additionalProperties:
      type: object
      additionalProperties: false
      required: [types, size]
      properties:
        name: {type: string, maxLength: 100, description: Its heading in a deck list. Made from its id unless given.}
        description: {type: string, default: "", description: What goes in it.}
        types: {type: array, minItems: 1, items: {type: string}, description: The card types that it holds.}
        size:
          description: "How many cards it holds: a number, or `least` and `most`."
          anyOf:
            - {type: integer, minimum: 0}
            - type: object
              additionalProperties: false
              properties:
                least: {type: integer, minimum: 0, description: The fewest cards.}
                most: {type: integer, minimum: 0, description: The most cards.}
        copies: {type: integer, minimum: 1, description: The most copies of one card. Any number unless given.}
        copies_from: {type: string, description: "An expression that gives a card's own limit: a number, 'any', or none for the usual one."}
  limits:
    description: Limits on kinds of card, over the whole deck.
    type: array
    default: []
    items:
      type: object
      additionalProperties: false
      required: [cards, where, most]
      properties:
        cards: {type: string, description: "What to call such cards in a message, in the plural."}
        where: {type: string, description: "An expression that is true of such a card. `deck.<slot>` is a slot's card, or its list of cards."}
        most: {type: integer, minimum: 0, description: The most that a deck may hold. 0 forbids them.}
