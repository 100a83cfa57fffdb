title: Cardwright scenario
description: One scenario, kept as scenarios/<game>/<id>.yaml.
type: object
additionalProperties: false
required: [name, players]
definitions:
  id: &id {type: string, pattern: "^[a-z0-9][a-z0-9_-]{0,99}$", expects: "small letters, figures and hyphens"}
  name: &name {type: string, maxLength: 300}
  text: &text {type: string, format: markup, minLength: 1, maxLength: 5000}
  names: &names {type: array, minItems: 1, maxItems: 200, uniqueItems: true, items: {type: string, format: card-id}}
  number: &number {type: integer, minimum: 0, maximum: 1000}
  signed: &signed {type: integer, minimum: -1000, maximum: 1000}
  positive: &positive {type: integer, minimum: 1, maximum: 10000}
  range: &range
    anyOf:
      - *positive
      - type: object
        additionalProperties: false
        required: [min, max]
        expects: "a range such as `{min: 3, max: 6}`"
        properties:
          min: {<<: *positive, description: The least.}
          max: {<<: *positive, description: The most.}

  # The fields of ops. Each has one meaning, whichever op it is on.
  pick: &pick
    role: &role {type: string, description: The role of the cards that this is about.}
    cards: {<<: *names, description: "Only these cards of the role, by name or id."}
    where: {type: string, minLength: 1, maxLength: 2000, description: Only the cards of the role that this expression is true of.}
  fields:
    op: &op {type: string, description: What kind of thing this is.}
    in: &in {<<: *names, description: The tags of the regions or cells that this is about.}
    here: &here {type: boolean, description: "Only the region or edge that set off the rule, or that the piece is trying."}
    face: &face {enum: [up, down], description: Which way up the pieces are.}
    spot: &spot {type: string, description: The tag of the cells to fill first.}
    count: &count {<<: *number, description: How many pieces.}
    per_player: &per_player {<<: *number, description: How many more for each player.}
    each: &each {<<: *number, minimum: 1, description: How many for each region or player.}
    start: &start {type: string, description: The tag of the place where a card starts if it names none.}
    own_start: &own_start {type: boolean, description: Whether a card that names its own start goes there.}
    acts: &acts {enum: [at_once, next_round], description: When the pieces first act.}
    edge: &edge {type: string, description: The tag of the edges that this is about.}
    state: &state {enum: [open, closed, locked], description: How the edges stand. `closed` is shut and unlocked.}
    holding: &holding {enum: [up, down], description: Only the regions that hold a piece this way up.}
    table: &table {type: string, description: The id of the table to roll on.}
    step: &step {type: string, description: The id of a set-up step.}
    counter: &counter {type: string, description: The id of a counter.}
    amount: &amount {<<: *signed, description: What to add; below 0 takes away.}
    way: &way {enum: [left, straight, right, back], description: "The leftmost way on, the middle one, the rightmost, or back."}
    junctions: &junctions
      description: For each number of ways on, the table that picks one.
      type: object
      propertyNames: {enum: ["2", "3"]}
      additionalProperties: {type: string}
    carried: &carried {type: boolean, description: "Only the pieces that a player's piece carries, or only those that none does."}
    at_least: &at_least {<<: *signed, description: The lowest number that passes.}
    at_most: &at_most {<<: *signed, description: The highest number that passes.}

  actions: &actions
    description: The same as data, done in order. Without it, the text is read by the game's phrasebook.
    type: array
    minItems: 1
    maxItems: 20
    items:
      type: object
      allOf:
        - if: {required: [op], properties: {op: {const: lay_board}}}
          then:
            description: Lays the tiles as the chosen layout has them.
            additionalProperties: false
            properties: {op: *op}
        - if: {required: [op], properties: {op: {const: place}}}
          then:
            description: Puts `each` random unused cards' pieces in every region that `in` names.
            additionalProperties: false
            required: [role, in]
            properties: {op: *op, <<: *pick, in: *in, each: {<<: *each, default: 1}, face: {<<: *face, default: up}, spot: *spot}
        - if: {required: [op], properties: {op: {const: spread}}}
          then:
            description: Shuffles the unused cards, and puts their pieces one at a time into each region in turn.
            additionalProperties: false
            required: [role, in]
            properties: {op: *op, <<: *pick, in: *in, count: *count, per_player: *per_player, face: {<<: *face, default: up}, spot: *spot}
        - if: {required: [op], properties: {op: {const: deal}}}
          then:
            description: Gives every player `each` random unused cards, with whatever those begin with.
            additionalProperties: false
            required: [role]
            properties:
              op: *op
              <<: *pick
              each: {<<: *each, default: 1}
              face: {<<: *face, default: up}
              start: *start
              own_start: {<<: *own_start, default: true}
              spot: *spot
        - if: {required: [op], properties: {op: {const: reveal}}}
          then:
            description: Turns face-down pieces up, at random if there are more than it asks for.
            additionalProperties: false
            required: [role]
            properties: {op: *op, <<: *pick, in: *in, here: *here, count: *count, per_player: *per_player, acts: {<<: *acts, default: at_once}}
        - if: {required: [op], properties: {op: {const: conceal}}}
          then:
            description: Turns face-up pieces down.
            additionalProperties: false
            required: [role]
            properties: {op: *op, <<: *pick, in: *in, here: *here, count: *count, per_player: *per_player}
        - if: {required: [op], properties: {op: {const: remove}}}
          then:
            description: Takes pieces off the board, and their cards are unused again.
            additionalProperties: false
            required: [role]
            properties: {op: *op, <<: *pick, in: *in, here: *here, face: *face, count: *count, per_player: *per_player}
        - if: {required: [op], properties: {op: {const: set_edges}}}
          then:
            description: Opens, closes or locks the doors around regions.
            additionalProperties: false
            required: [state]
            properties: {op: *op, state: *state, edge: *edge, in: *in, holding: *holding, here: *here}
        - if: {required: [op], properties: {op: {const: roll}}}
          then:
            description: Rolls a table's dice, and follows the row that has the total.
            additionalProperties: false
            required: [table]
            properties: {op: *op, table: *table}
        - if: {required: [op], properties: {op: {const: repeat}}}
          then:
            description: Does a set-up step again.
            additionalProperties: false
            required: [step]
            properties: {op: *op, step: *step}
        - if: {required: [op], properties: {op: {const: add}}}
          then:
            description: Changes a counter by `amount`, plus `per_player` for each player.
            additionalProperties: false
            required: [counter]
            properties: {op: *op, counter: *counter, amount: {<<: *amount, default: 1}, per_player: *per_player}
        - if: {required: [op], properties: {op: {const: take_way}}}
          then:
            description: In a junction's table, sends the wandering piece one way.
            additionalProperties: false
            required: [way]
            properties: {op: *op, way: *way}
        - if: {required: [op], properties: {op: {const: nothing}}}
          then:
            description: Changes nothing.
            additionalProperties: false
            properties: {op: *op}
      additionalProperties: false
      required: [op]
      shorthand: true
      properties:
        op:
          description: What to do.
          enum: [lay_board, place, spread, deal, reveal, conceal, remove, set_edges, roll, repeat, add, take_way, nothing]
        <<: *pick
        in: *in
        here: *here
        face: *face
        spot: *spot
        count: *count
        per_player: *per_player
        each: *each
        start: *start
        own_start: *own_start
        acts: *acts
        edge: *edge
        state: *state
        holding: *holding
        table: *table
        step: *step
        counter: *counter
        amount: *amount
        way: *way

  moves: &moves
    description: The same as data, done in order. Without it, the text is read by the game's phrasebook.
    type: array
    minItems: 1
    maxItems: 20
    items:
      type: object
      allOf:
        - if: {required: [op], properties: {op: {const: stay}}}
          then:
            description: The piece neither moves nor attacks.
            additionalProperties: false
            properties: {op: *op}
        - if: {required: [op], properties: {op: {const: wander}}}
          then:
            description: The piece walks on, rolling at each junction, and on `table` at each locked `edge` that it passes.
            additionalProperties: false
            properties: {op: *op, in: *in, junctions: *junctions, edge: *edge, table: *table}
        - if: {required: [op], properties: {op: {const: hunt}}}
          then:
            description: The piece heads for the nearest piece of `role` to attack it, or locked `edge` to roll on `table`.
            additionalProperties: false
            required: [role]
            properties: {op: *op, <<: *pick, edge: *edge, table: *table}
        - if: {required: [op], properties: {op: {const: follow}}}
          then:
            description: The piece heads for the nearest piece of `role`, and stops beside it without attacking.
            additionalProperties: false
            required: [role]
            properties: {op: *op, <<: *pick}
        - if: {required: [op], properties: {op: {const: head_for}}}
          then:
            description: The piece heads for the nearest cell that `in` names.
            additionalProperties: false
            required: [in]
            properties: {op: *op, in: *in}
        - if: {required: [op], properties: {op: {const: roll}}}
          then:
            description: Rolls a table's dice, and follows the row that has the total.
            additionalProperties: false
            required: [table]
            properties: {op: *op, table: *table}
      additionalProperties: false
      required: [op]
      shorthand: true
      properties:
        op: {enum: [stay, wander, hunt, follow, head_for, roll], description: What the piece does.}
        <<: *pick
        in: *in
        junctions: *junctions
        edge: *edge
        table: *table

  tests: &tests
    description: The tests that must all pass.
    type: array
    minItems: 1
    maxItems: 20
    items:
      type: object
      allOf:
        - if: {required: [op], properties: {op: {const: count}}}
          then:
            description: Counts the pieces in play.
            additionalProperties: false
            required: [role]
            properties: {op: *op, <<: *pick, face: *face, in: *in, carried: *carried, at_least: *at_least, at_most: *at_most}
        - if: {required: [op], properties: {op: {const: all_in}}}
          then:
            description: Passes when there are such pieces in play, and every one is in a place that `in` names.
            additionalProperties: false
            required: [role, in]
            properties: {op: *op, <<: *pick, in: *in}
        - if: {required: [op], properties: {op: {const: rounds}}}
          then:
            description: Counts the rounds that have ended.
            additionalProperties: false
            properties: {op: *op, at_least: *at_least, at_most: *at_most}
        - if: {required: [op], properties: {op: {const: counter}}}
          then:
            description: Reads a counter.
            additionalProperties: false
            required: [counter]
            properties: {op: *op, counter: *counter, at_least: *at_least, at_most: *at_most}
      additionalProperties: false
      required: [op]
      properties:
        op: {enum: [count, all_in, rounds, counter], description: What to test.}
        <<: *pick
        face: *face
        in: *in
        carried: *carried
        counter: *counter
        at_least: *at_least
        at_most: *at_most

  words: &words
    id: {<<: *id, description: What other parts of the scenario call it.}
    name: {<<: *name, description: Its heading on the scenario sheet.}
    text: {<<: *text, description: What the players read.}
  clause: &clause {type: object, additionalProperties: false, required: [text]}
  clauses: &clauses {type: array, maxItems: 100}
  conditions: &conditions
    <<: *clauses
    items: {<<: *clause, properties: {<<: *words, when: *tests}}

  # All that a variant can change.
  play: &play
    players: {<<: *range, description: How many can play.}
    duration: {<<: *range, description: How many minutes a game takes.}
    layouts: {<<: *names, description: The ids of the board's layouts that the players may pick from. All unless given.}
    setup:
      <<: *clauses
      description: The steps before the first round, in order.
      items:
        <<: *clause
        properties:
          <<: *words
          after: {type: string, description: "In a variant, the id of the step that this one follows. It goes last unless given."}
          do: *actions
    behaviour:
      <<: *clauses
      description: What the pieces that no player controls do in their turn. Each follows the first entry that fits it.
      items:
        <<: *clause
        required: [text, role]
        properties: {<<: [*words, *pick], face: {<<: *face, default: up}, in: *in, do: *moves}
    rules:
      <<: *clauses
      description: The special rules.
      items:
        <<: *clause
        properties:
          <<: *words
          trigger:
            description: What sets the rule off.
            type: object
            additionalProperties: false
            required: [op]
            shorthand: true
            properties:
              op:
                description: The event.
                enum: [round_start, round_end, opened, closed, locked, unlocked, entered, stepped, revealed, concealed, removed]
              <<: *pick
              in: *in
              edge: *edge
          when: *tests
          do: *actions
    tables:
      description: The dice tables, by id.
      type: object
      maxProperties: 100
      propertyNames: *id
      additionalProperties:
        type: object
        additionalProperties: false
        required: [rows]
        properties:
          name: {<<: *name, description: The table's heading. Made from its id unless given.}
          dice:
            description: The dice to roll and add up.
            type: string
            default: 1d6
            pattern: "^([1-9]|10)?[dD]([2-9]|[1-9][0-9]|100)$"
            expects: up to 10 dice of up to 100 sides, such as `1d6` or `2d10`
          rows:
            <<: *clauses
            description: What each total does.
            minItems: 1
            items:
              <<: *clause
              required: [roll, text]
              properties:
                roll:
                  description: The totals that this row is for.
                  type: string
                  numeric: true
                  pattern: "^[0-9]{1,4}( ?[-–] ?[0-9]{1,4}|\\+)?$"
                  expects: a total or a range, such as `4`, `1-3` or `5+`
                text: {<<: *text, description: What the players read.}
                do: *actions
    counters:
      description: The numbers that the players keep track of, by id.
      type: object
      maxProperties: 100
      propertyNames: *id
      additionalProperties:
        type: object
        additionalProperties: false
        properties:
          name: {<<: *name, description: What the players call it. Made from its id unless given.}
          start: {<<: *signed, default: 0, description: Its value when set-up begins.}
    win: {<<: *conditions, description: The players win as soon as one of these holds.}
    lose: {<<: *conditions, description: The players lose as soon as one of these holds.}

properties:
  name: {<<: *name, description: The scenario's title.}
  author: {<<: *name, description: Who wrote it.}
  source: {<<: *name, description: Where its story comes from.}
  license: {<<: *name, description: Its licence. The game's unless given.}
  board: {type: string, description: The id of the board that it is played on.}
  briefing: {<<: *text, description: The story to read aloud.}
  goals: {type: array, maxItems: 20, items: *text, description: "What the players are after, the most important first."}
  <<: *play
  variants:
    description: Other ways to play, by id. An entry replaces the one that has its id, and any other is added.
    type: object
    maxProperties: 20
    propertyNames: *id
    additionalProperties:
      <<: *clause
      shorthand: false
      properties:
        name: {<<: *name, description: The variant's title. Made from its id unless given.}
        text: {<<: *text, description: "What is different, in a sentence or two."}
        without: {<<: *names, description: "The ids of the steps, behaviours, rules and conditions to leave out."}
        <<: *play
