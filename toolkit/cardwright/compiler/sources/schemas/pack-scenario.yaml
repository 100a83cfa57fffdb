title: Cardwright packed scenario
description: One entry of `scenarios` in pack.json. docs/guides/scenarios.md says what each op means; report any that you do not know.
type: object
required: [id, name, path, board, briefing, goals, roles, variants,
           players, duration, layouts, setup, behaviour, rules, win, lose, tables, counters]
definitions:
  id: &id {type: string, minLength: 1, description: "Its id, unique among its kind."}
  name: &name {type: string, description: Its name as printed.}
  ids: &ids {type: array, items: {type: string}}
  wording: &wording
    text: {type: string, description: The text with its markup.}
    plain: {type: string, description: "The words alone: icons, references and ~ are spelt out."}
  words: &words {type: object, required: [text, plain], properties: *wording}
  range: &range
    required: [min, max]
    properties: {min: {type: integer, description: The least.}, max: {type: integer, description: The most.}}
  pick: &pick
    role: {type: string, description: The id of the role of the cards that this is about.}
    cards: {<<: *ids, description: The id of every card that this is about.}
    face: {enum: [up, down], description: Which way up their pieces are.}
  op: &op
    type: object
    required: [op]
    additionalProperties: {description: "The op's other fields, as scenario.schema.json has them, with their defaults."}
    properties:
      op: {type: string, description: What kind of thing this is.}
      <<: *pick
      starts: {type: object, additionalProperties: {type: string}, description: "For `deal`, the tag of each card's start."}
  parts: &parts
    id: *id
    name: *name
    <<: *wording
    effects:
      description: What the phrasebook reads in the text. Empty if the text only describes the data beside it.
      type: array
      items: {type: object, required: [op], properties: {op: {type: string, description: What happens.}}}
    references: {<<: *ids, description: The ids of the cards that the text names.}
    when: {type: array, items: *op, description: The tests that must all pass.}
    do: {type: array, items: *op, description: "What to do, in order."}
  clause: &clause {type: object, required: [text, plain, effects, when, do], properties: *parts}
  clauses: &clauses {type: array, items: *clause}
  play: &play
    players: {<<: *range, type: object, description: How many can play.}
    duration: {<<: *range, type: [object, "null"], description: How many minutes a game takes.}
    layouts: {<<: *ids, description: "The ids of the board's layouts that the players may pick from, the usual one first."}
    setup: {<<: *clauses, description: "The steps before the first round, in order."}
    behaviour:
      description: What the pieces that no player controls do in their turn. Each follows the first entry that fits it.
      type: array
      items:
        type: object
        required: [text, plain, effects, do, role, cards, face]
        properties:
          <<: [*parts, *pick]
          in: {<<: *ids, description: The tags of the places where a piece must begin its move for this entry to fit.}
    rules:
      description: The special rules.
      type: array
      items: {<<: *clause, properties: {<<: *parts, trigger: {<<: *op, description: What sets the rule off.}}}
    win: {<<: *clauses, description: The players win as soon as one of these holds. One with no tests is only in words.}
    lose: {<<: *clauses, description: The players lose as soon as one of these holds. They are tested before `win`.}
    tables:
      description: The dice tables.
      type: array
      items:
        type: object
        required: [id, name, dice, sides, rows]
        properties:
          id: *id
          name: *name
          dice: {type: integer, minimum: 1, description: How many dice are rolled and added up.}
          sides: {type: integer, minimum: 2, description: The sides of each die.}
          rows:
            description: What each total does. Every total is in exactly one row.
            type: array
            items:
              type: object
              required: [min, max, text, plain, effects, do]
              properties:
                min: {type: integer, description: The row's lowest total.}
                max: {type: integer, description: The row's highest total.}
                <<: *parts
    counters:
      description: The numbers that the players keep track of.
      type: array
      items:
        type: object
        required: [id, name, start]
        properties: {id: *id, name: *name, start: {type: integer, description: Its value when set-up begins.}}
properties:
  id: *id
  name: *name
  path: {type: string, description: Its source file in the project.}
  author: {type: string, description: Who wrote it.}
  source: {type: string, description: Where its story comes from.}
  license: {type: string, description: "Its licence, if that is not the game's."}
  board: {type: [string, "null"], description: The id of its board.}
  briefing: {<<: *words, description: The story to read aloud; may be empty.}
  goals: {type: array, items: *words, description: "What the players are after, the most important first."}
  roles:
    description: The parts that the game's cards play.
    type: array
    items:
      type: object
      required: [id, name, side, cards]
      properties:
        id: *id
        name: *name
        side: {enum: [players, foes, neutral], description: Whose side these cards are on.}
        cards: {<<: *ids, description: "The ids of the cards that have it, without banned ones."}
  <<: *play
  variants:
    description: Other ways to play. Each is whole, so that nothing has to be merged.
    type: array
    items:
      type: object
      required: [id, name, text, plain, players, duration, layouts, setup, behaviour, rules, win, lose, tables, counters]
      properties: {id: *id, name: *name, <<: [*wording, *play]}
