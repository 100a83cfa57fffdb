name: The Siege
players: 1
duration: {min: 10, max: 20}
board: keep
briefing: Something stirs below the keep.
goals: [Lift the curse.]
setup:
  - text: Take a hero, and start in the hall.
    do: [{op: deal, role: hero, start: hall}]
  - text: Put a curse in the cage.
    do: [{op: place, role: curse, in: [cage]}]
behaviour:
  - role: curse
    text: A curse hunts the nearest hero, or tries the gate.
    do: [{op: hunt, role: hero, edge: gate, table: rattle}]
tables:
  rattle:
    dice: 1d6
    rows:
      - {roll: 1-4, text: The gate holds., do: [nothing]}
      - {roll: 5+, text: The gate opens., do: [{op: set_edges, here: true, state: open}]}
win:
  - text: You win when no curse is left.
    when: [{op: count, role: curse, at_most: 0}]
lose:
  - id: dawn
    text: You lose after nine rounds.
    when: [{op: rounds, at_least: 9}]
variants:
  hasty:
    text: Dawn comes early.
    lose:
      - id: dawn
        text: You lose after five rounds.
        when: [{op: rounds, at_least: 5}]
