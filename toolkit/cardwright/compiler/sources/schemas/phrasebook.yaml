title: Cardwright phrasebook
description: A game's house sentences and what they mean, kept as games/<game>/phrasebook.yaml.
type: object
additionalProperties: false
required: [ops, slots]
properties:
  ops:
    description: What each op does, and what its fields mean. Engine authors read this.
    type: object
    propertyNames: {pattern: "^[a-z][a-z0-9_]*$", expects: "small letters, figures and underscores"}
    additionalProperties: {type: string, minLength: 1}
  slots:
    description: The kinds of phrase. A whole sentence is a phrase of the slot `sentence`.
    type: object
    required: [sentence]
    propertyNames: {pattern: "^[a-z][a-z0-9_-]*$", expects: "small letters, figures and hyphens"}
    additionalProperties:
      type: object
      additionalProperties: false
      required: [about, phrases]
      properties:
        about: {type: string, description: What a value of this slot means.}
        phrases:
          description: "Each wording, with <slots>, [optional words] and (one|another), and the value that it means."
          type: object
          minProperties: 1
  synonyms:
    description: For a word of the phrasebook, others that writers use by mistake. They make a sentence a near miss.
    type: object
    default: {}
    additionalProperties: {type: array, items: {type: string}}
