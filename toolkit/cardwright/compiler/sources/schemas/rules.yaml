title: Cardwright house rules
description: What `check` holds a game's cards to, kept as games/<game>/rules.yaml.
type: object
additionalProperties: false
definitions:
  words: &words {type: array, default: [], items: {type: string, minLength: 1, maxLength: 100}}
  examples: &examples
    type: array
    minItems: 1
    items:
      type: object
      required: [type]
      properties:
        type: {type: string, description: The example card's type. Give only the other fields that matter.}
        name: {type: string, description: Its name.}
        number: {type: string, numeric: true, description: Its number.}
        with: {type: array, items: {type: object, required: [type]}, description: The other cards of the example's game.}
        given: {type: object, description: "Values that replace the game's own, such as `vocabularies`."}
properties:
  severity:
    description: Makes a rule an error or a warning, or turns it off.
    type: object
    default: {}
    additionalProperties: {type: string, enum: [error, warning, "off"]}
  terms: {<<: *words, description: "The words that rules text always writes with these capitals, such as Entity."}
  words: {<<: *words, description: Words that are spelt correctly although the dictionary lacks them.}
  avoid:
    description: Words that rules text must not use, each with the house term.
    type: object
    default: {}
    additionalProperties:
      type: object
      additionalProperties: false
      required: [use]
      shorthand: true
      properties:
        use: {type: string, description: The house term.}
        unless: {<<: *words, description: "The word is allowed in a sentence that has one of these."}
  unique:
    description: The fields that together tell one card from another.
    type: array
    minItems: 1
    default: [name]
    items: {type: string}
  rules:
    description: The game's own rules, each named after its offence.
    type: object
    default: {}
    propertyNames: {pattern: "^[a-z][a-z0-9-]*$", expects: "small letters, figures and hyphens"}
    additionalProperties:
      type: object
      additionalProperties: false
      required: [reason, when, message, hint, flags, allows]
      properties:
        reason: {type: string, description: "What the offence is, and why it matters."}
        severity: {type: string, enum: [error, warning], default: error, description: "An error is certain; a guess is a warning."}
        scope: {type: string, enum: [card, game], default: card, description: "Whether it is tried on each card, or once."}
        types: {type: array, items: {type: string}, description: The card types that it applies to. All unless given.}
        each: {type: string, description: "An expression that gives a list. The rule is tried on each item, as `it`."}
        let:
          description: Names for expressions that the rule uses more than once. They are worked out in order, before `when`.
          type: object
          additionalProperties: {type: string}
        unsure: {type: string, description: "An expression that is true when the finding is only a guess, which makes it a warning."}
        when: {type: string, description: An expression that is true when the rule is broken.}
        at: {type: string, description: "The field to point at, such as cost or keywords.0. An effect or a word points at itself."}
        message: {type: string, description: "What is wrong. It may use {{ expressions }}."}
        hint: {type: string, description: "What to do. It may use {{ expressions }}."}
        flags: {<<: *examples, description: Cards that break the rule.}
        allows: {<<: *examples, description: Cards that keep it.}
