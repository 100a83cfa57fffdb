title: Cardwright deck
description: A deck, kept as scenarios/<game>/decks/<id>.yaml. Its other fields are the slots that its game declares.
type: object
required: [name]
properties:
  name: {type: string, numeric: true, maxLength: 300, description: The deck's title.}
  description: {type: string, maxLength: 5000, description: How the deck plays.}
  author: {type: string, maxLength: 300, description: Who built it.}
additionalProperties:
  description: "A slot's cards: one id, a list of ids, or each id with its number of copies."
  anyOf:
    - {type: string, expects: a card's id}
    - {type: array, items: {type: string}, expects: a list of ids}
    - {type: object, additionalProperties: {type: integer, minimum: 1, maximum: 500}, expects: "lines of `id: copies`"}
