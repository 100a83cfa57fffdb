# The fields that every card has. A game's types add theirs.
name: {type: string, numeric: true, maxLength: 300, description: The card's title. Its text can repeat it as ~.}
type: {type: string, description: The kind of card. It decides which other fields the card has.}
flavor: &markup
  type: string
  format: markup
  maxLength: 5000
  description: A line of story, with no effect on play.
art:
  description: The picture (SVG, PNG, JPEG or WebP), beside the card or in the set's art folder. A picture with the card's own file name needs no mention.
  anyOf:
    - {type: string, expects: the name of a picture file}
    - type: object
      additionalProperties: false
      properties:
        file: {type: string, description: The name of the picture's file. The one with the card's own file name unless given.}
        focus:
          type: string
          pattern: "^(((100|\\d\\d?)(\\.\\d+)?%,? *){2}|center|centre|left|right|(top|bottom)( left| right)?)$"
          expects: "how far across and down the picture, such as `50% 20%`, or a side such as `top` or `bottom left`"
          description: The point to keep in view when the picture is cropped, such as 50% 20%, or top.
        zoom: {type: number, minimum: 1, maximum: 20, description: How many times closer to crop the picture. 1 unless given.}
        x: &share
          anyOf:
            - {type: number, minimum: 0, maximum: 1}
            - {type: string, pattern: "^(100|\\d\\d?)(\\.\\d+)? ?%$", expects: "a share of the picture, such as `30%` or `0.3`"}
          description: How far across the picture the middle of its window lies, such as 30% or 0.3.
        y: {<<: *share, description: "How far down the picture the middle of its window lies, such as 30% or 0.3."}
artist: {type: string, maxLength: 300, description: Who made the picture. The game's default artist unless given.}
author: {type: string, maxLength: 300, description: Who wrote the card.}
source: {type: string, maxLength: 1000, description: "The page or work that the card is based on."}
license: {type: string, maxLength: 300, description: The card's licence. The game's unless given.}
number: {type: string, numeric: true, maxLength: 40, description: "The card's number, unique within its set and type. It is kept as typed."}
copies: {type: integer, minimum: 0, description: How many of this card are printed. 1 unless given.}
rulings:
  description: Answers to questions about how the card plays.
  type: array
  items:
    anyOf:
      - *markup
      - type: object
        additionalProperties: false
        required: [text]
        properties:
          text: {<<: *markup, description: The ruling.}
          date: {type: string, format: date, description: "When it was made, as year-month-day."}
errata:
  description: Changes made to the card since it was first released. The card itself has the current text.
  type: array
  items:
    type: object
    additionalProperties: false
    required: [date]
    properties:
      date: {type: string, format: date, description: "When the card changed, as year-month-day."}
      was: {type: string, maxLength: 5000, description: What the card said before.}
      note: {type: string, maxLength: 5000, description: "What changed, and why."}
former_ids:
  description: The ids (file names) that this card had before, so that old links and lists still find it.
  type: array
  uniqueItems: true
  items: {type: string, pattern: "^\\w[\\w-]*$", expects: "an id, made of letters, figures and hyphens"}
