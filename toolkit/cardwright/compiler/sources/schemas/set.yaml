title: Cardwright set
description: The details of a set, kept as cards/<game>/<set>/set.yaml.
type: object
additionalProperties: false
properties:
  name: {type: string, maxLength: 300, description: The set's title. Its folder's name unless given.}
  code: {type: string, maxLength: 40, description: A short code that frames can print beside a card's number.}
  released: {type: string, format: date, description: "The release date, as year-month-day."}
  description: {type: string, maxLength: 5000, description: A sentence or two for the wiki.}
  reprints:
    description: Cards of other sets that this set prints again.
    type: array
    items:
      type: object
      additionalProperties: false
      required: [id]
      shorthand: true
      properties:
        id: {type: string, format: card-id, description: The id of the card to print again.}
