# yaml-language-server: $schema=../../schema/scenario.schema.json
name: Multiple Containment Breach
players: {min: 3, max: 6}
duration: {min: 45, max: 90}
board: site-19

briefing: >-
  "Overwatch HQ, this is Site-19. We have three chambers open. No, nobody opened them. No, we do not know how.
  We need everyone that you can send, and we need them before…" The line goes dead. Somewhere down the corridor,
  a door that should be locked swings against the wall.

goals:
  - Contain or neutralise every SCP.
  - Survive.

setup:
  - id: lay-out
    text: Pick the standard plan or the shuffled one, and lay out the tiles as its map shows.
    do: [lay_board]
  - id: fill-chambers
    text: Shuffle the SCP markers, and put one face down in every containment chamber. Put the rest aside, unseen.
    do:
      - {op: place, role: scp, in: [chamber], face: down, spot: holding}
  - id: breach
    text: Turn three of those markers face up at random, and put a Closed token on the door of each one's chamber, which is now unlocked.
    do:
      - {op: reveal, role: scp, in: [chamber], count: 3}
      - {op: set_edges, edge: cell-door, in: [chamber], holding: up, state: closed}
  - id: deal-characters
    text: >-
      Deal each player a random character, with its health tokens and any equipment that it begins with.
      Put its marker in the room that its card names. Our ruling: one that names none starts in the canteen.
    do:
      - {op: deal, role: character, start: canteen, spot: start}
  - id: hide-equipment
    text: Shuffle the remaining equipment, and spread it face down as evenly as you can over the armories and locker rooms.
    do:
      - {op: spread, role: equipment, in: [armory, locker-room], face: down, spot: stash}

behaviour:
  - id: contained
    name: Contained
    role: scp
    face: down
    text: A contained SCP stays where it is, face down, until something lets it out.
    do: [stay]
  - id: wandering
    name: Not sentient
    role: scp
    where: not sentient
    text: >-
      An SCP that is not sentient leaves its chamber and wanders the corridors, setting off in a random direction.
      It rolls for its way at each junction, counting the ways on from its left, and turns back at a dead end.
      Whenever it passes the locked door of another chamber, it rolls to force that door.
    do:
      - {op: wander, in: [corridor], junctions: {2: two-way, 3: three-way}, edge: cell-door, table: force-door}
  - id: hunting
    name: Sentient
    role: scp
    where: sentient
    text: >-
      A sentient SCP heads for the nearest character or the nearest locked door, whichever is nearer.
      It attacks a character that it reaches, and rolls to force a door that it reaches.
      Our ruling: on a tie, it picks the character.
    do:
      - {op: hunt, role: character, edge: locked-door, table: force-door}

tables:
  two-way:
    name: Two-way junction
    rows:
      - {roll: 1-3, text: It takes the left-hand way., do: [{op: take_way, way: left}]}
      - {roll: 4-6, text: It takes the right-hand way., do: [{op: take_way, way: right}]}
  three-way:
    name: Three-way junction
    rows:
      - {roll: 1-2, text: It goes left., do: [{op: take_way, way: left}]}
      - {roll: 3-4, text: It goes straight on., do: [{op: take_way, way: straight}]}
      - {roll: 5-6, text: It goes right., do: [{op: take_way, way: right}]}
  force-door:
    name: Forcing a door (our ruling)
    rows:
      - {roll: 1-3, text: The lock holds., do: [nothing]}
      - {roll: 4-6, text: "The door is unlocked, and stays closed.", do: [{op: set_edges, here: true, state: closed}]}

rules:
  - id: unlocking
    name: Unlocking a chamber
    text: When a chamber is unlocked, turn every SCP inside face up. They act from the next round.
    trigger: {op: unlocked, edge: cell-door, in: [chamber]}
    do:
      - {op: reveal, role: scp, here: true, acts: next_round}
  - id: locking
    name: Locking a chamber
    text: When a chamber is locked, turn every SCP inside face down.
    trigger: {op: locked, edge: cell-door, in: [chamber]}
    do:
      - {op: conceal, role: scp, here: true}

win:
  - id: site-secure
    text: You win when no SCP marker is face up.
    when:
      - {op: count, role: scp, face: up, at_most: 0}

lose:
  - id: no-survivors
    text: You lose when no character is left.
    when:
      - {op: count, role: character, at_most: 0}
  - id: out-of-time
    text: "Our ruling, so that every game ends: you lose when round 40 ends."
    when:
      - {op: rounds, at_least: 40}

variants:
  turn-limit:
    name: Turn limit
    text: For a harder game, give yourselves 20 rounds. Overwatch HQ will not wait any longer than that.
    lose:
      - id: detonation
        text: You lose when round 20 ends, as Overwatch HQ sets off the site's nuclear device.
        when:
          - {op: rounds, at_least: 20}
  freight-lift:
    name: The freight lift
    text: Our addition, for a team of five or six that wants a harder game. The lower levels have fallen too.
    counters:
      below: {name: Below}
    setup:
      - id: set-below
        text: Put the Count token on the round track, at two less than the number of players. That is Below.
        do:
          - {op: add, counter: below, amount: -2, per_player: 1}
    rules:
      - id: lift
        name: Going up
        text: >-
          At the end of each round, unless Below is 0, take 1 from it. Then draw at random from the SCP markers that are not
          on the board, until you get one that has both health and moves. Put it face up in the freight lift. If there is
          none, nothing comes.
        trigger: round_end
        when:
          - {op: counter, counter: below, at_least: 1}
        do:
          - {op: add, counter: below, amount: -1}
          - {op: place, role: scp, where: health is number and moves > 0, in: [lift], spot: holding}
