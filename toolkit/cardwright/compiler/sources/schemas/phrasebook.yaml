title: Cardwright phrasebook
description: A game's house sentences and what they mean, kept as games/<game>/phrasebook.yaml.
type: [object, array]
items: {type: string, minLength: 1}
additionalProperties: false
properties:
  sentences:
    description: House sentences that need no meaning, as they stand on cards. The whole file may be just this list.
    type: array
    items: {type: string, minLength: 1}
  ops:
    description: What each op does, and what its fields mean. Engine authors read this.
    type: object
    propertyNames: {pattern: "^[a-z][a-z0-9_]*$", expects: "small letters, figures and underscores"}
    additionalProperties: {type: string, minLength: 1}
  slots:
    description: The kinds of phrase. A whole sentence is a phrase of the slot `sentence`.
    type: object
    propertyNames: {pattern: "^[a-z][a-z0-9_-]*$", expects: "small letters, figures and hyphens"}
    additionalProperties:
      type: object
      additionalProperties: false
      required: [phrases]
      properties:
        about: {type: string, description: What a value of this slot means.}
        phrases:
          description: "Each wording, with <slots>, [optional words] and (one|another), and the value that it means."
          type: [object, array]
          items: {type: string, minLength: 1}
          minProperties: 1
          minItems: 1
        idioms:
          description: Other people's wordings, written like phrases. A card that has one is reworded.
          type: object
  synonyms:
    description: For some words of the phrasebook, others that writers use for them. A card that has them is reworded.
    type: object
    default: {}
    additionalProperties: {type: array, items: {type: string}}
  subjects:
    description: For a card type, whom a sentence with no subject is about, such as "you". It is the card itself otherwise.
    type: object
    additionalProperties: {type: string, minLength: 1}
