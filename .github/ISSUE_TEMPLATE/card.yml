name: Suggest a card
description: Send a card without opening a pull request. A maintainer turns it into a file.
title: "Card: "
labels: [card]
body:
  - type: markdown
    attributes:
      value: One card to an issue, please. A card of the same type on the wiki shows which fields it needs.
  - type: input
    id: game
    attributes:
      label: Game
      description: "`backrooms` or `scp`."
      placeholder: backrooms
    validations:
      required: true
  - type: input
    id: name
    attributes:
      label: Card name
      placeholder: Night Porter
    validations:
      required: true
  - type: input
    id: card_type
    attributes:
      label: Card type
      description: Such as entity, object or level in the Backrooms, and character, scp or equipment in SCP.
      placeholder: entity
    validations:
      required: true
  - type: textarea
    id: text
    attributes:
      label: Card text
      description: What it does, with one ability on each line.
      placeholder: "On Arrival: Draw a card."
  - type: textarea
    id: fields
    attributes:
      label: Other fields
      description: Its numbers, one to a line. Or paste all that the wiki's form gives, and leave Card text and Flavour text empty.
      placeholder: |
        cost: 3
        atk: 1
        hp: 4
        cc: 3
      render: yaml
  - type: textarea
    id: flavor
    attributes:
      label: Flavour text
      description: A line of story, which has no effect on play.
      placeholder: He has your bags. You did not bring any.
  - type: input
    id: author
    attributes:
      label: Your name
      description: As you would like to be credited.
  - type: textarea
    id: notes
    attributes:
      label: Notes
      description: What the card is for. If you have a picture, drag it here and say who made it.
  - type: checkboxes
    id: rights
    attributes:
      label: Rights
      options:
        - label: The words and any picture are mine to share, and I share them under the game's licence.
          required: true
