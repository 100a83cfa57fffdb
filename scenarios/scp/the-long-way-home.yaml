# yaml-language-server: $schema=../../schema/scenario.schema.json
name: The Long Way Home
players: {min: 3, max: 6}
duration: {min: 45, max: 75}
board: other-dimension

briefing: >-
  The floor of the break room went soft, and you fell for what felt like a week. Now you stand on a strip of stone
  with nothing under it. Far off hangs a tear in the dark, and through it you can see the coffee machine. Four cold
  shrines hold the tear too narrow to pass. Behind you the causeway is crumbling, and ahead an old man has noticed
  that he has guests.

goals:
  - Wake all four shrines.
  - Get every living character into the rift before this world collapses.

setup:
  - id: lay-out
    text: Pick the standard plan or the shuffled one, and lay out the tiles as its map shows.
    do: [lay_board]
  - id: deal-characters
    text: >-
      Deal each player a random character, with its health tokens and any equipment that it begins with.
      All start on the marked squares of the Landing.
    do:
      - {op: deal, role: character, start: causeway, own_start: false, spot: start}
  - id: pockets
    text: Deal each player one random piece of equipment, face up. It fell with them.
    do:
      - {op: deal, role: equipment}
  - id: offerings
    text: Put one random equipment marker face down in each shrine. That is its offering.
    do:
      - {op: place, role: equipment, in: [shrine], face: down, spot: stash}
  - id: host
    text: >-
      Put [[SCP-106]] face up in the rift. Shuffle [[SCP-049]], [[SCP-058]], [[SCP-096]] and [[SCP-939]]
      to make the SCP pile, and leave the other SCPs in the box.
    do:
      - {op: place, role: scp, cards: [scp-106], in: [rift], spot: holding}
  - id: set-collapse
    text: Put the Count token on the round track, at 1. That is Collapse.
    do:
      - {op: add, counter: collapse, amount: 1}

counters:
  collapse: {name: Collapse}

behaviour:
  - id: hunting
    name: At home here
    role: scp
    text: >-
      Every SCP, sentient or not, heads for the nearest character and attacks if it can. SCPs cross the void freely,
      so one of you may have to draw them off.
    do:
      - {op: hunt, role: character}

tables:
  footing:
    name: Footing
    rows:
      - {roll: 1-3, text: Cracks spread from your heel. Add 1 to Collapse., do: [{op: add, counter: collapse}]}
      - {roll: 4-6, text: Nothing gives way., do: [nothing]}
  stirring:
    name: The rift stirs
    rows:
      - {roll: 1-3, text: It is quiet., do: [nothing]}
      - {roll: 4, text: A tremor runs through the stone. Add 1 to Collapse., do: [{op: add, counter: collapse}]}
      - roll: 5-6
        text: Something comes through. Put a random SCP from the pile face up in the rift.
        do:
          - {op: place, role: scp, cards: [scp-106, scp-049, scp-058, scp-096, scp-939], in: [rift], spot: holding}

rules:
  - id: shortcuts
    name: Walking on nothing
    text: A character can walk on the void. Roll for footing at every step onto a void square.
    trigger: {op: stepped, role: character, in: [void]}
    do:
      - {op: roll, table: footing}
  - id: waking
    name: Waking a shrine
    text: >-
      Revealing a shrine's offering wakes the shrine, and its light banishes one random SCP from the board to the pile.
      Each shrine wakes only once, so pick your moment.
    trigger: {op: revealed, role: equipment, in: [shrine]}
    do:
      - {op: remove, role: scp, count: 1}
  - id: crumbling
    name: Crumbling
    text: At the end of each round, add 1 to Collapse.
    trigger: round_end
    do:
      - {op: add, counter: collapse}
  - id: arrivals
    name: Arrivals
    text: Then, unless three SCPs are on the board, roll to see how the rift stirs.
    trigger: round_end
    when:
      - {op: count, role: scp, at_most: 2}
    do:
      - {op: roll, table: stirring}
  - id: fallen
    name: The fallen
    text: This place feeds on loss. When a character dies, add 3 to Collapse.
    trigger: {op: removed, role: character}
    do:
      - {op: add, counter: collapse, amount: 3}

win:
  - id: home
    text: You win when no offering is left face down, and every living character stands in the rift.
    when:
      - {op: count, role: equipment, face: down, in: [shrine], at_most: 0}
      - {op: all_in, role: character, in: [rift]}

lose:
  - id: collapsed
    text: You lose when Collapse reaches 17.
    when:
      - {op: counter, counter: collapse, at_least: 17}
  - id: no-survivors
    text: You lose when no character is left.
    when:
      - {op: count, role: character, at_most: 0}

variants:
  uninvited:
    name: The uninvited guest
    text: For a harder game, something else fell in with you.
    setup:
      - id: guest
        after: host
        text: Put [[SCP-682]] face up in the rift too. If it is banished, it goes back in the box.
        do:
          - {op: place, role: scp, cards: [scp-682], in: [rift], spot: holding}
