# yaml-language-server: $schema=../../schema/scenario.schema.json
name: Lost in Transit
players: {min: 3, max: 6}
duration: 30
board: open-field

briefing: >-
  "The good news is that it was the small truck. The driver swerved for a sheep, the doors came open, and three sets
  of tracks lead into the woods. Most of them only want company. Walk them back to camp before dark, and nobody has
  to write a report. If you hear music, keep your distance."

goals:
  - Find the three strays, lead them to camp, and lock them in the pens before dark.
  - Be back in the camp yourselves. Anyone who is lost, staff or stray, costs you daylight.

setup:
  - id: lay-out
    text: >-
      This scenario is meant for a first game. Lay out the standard plan, or the shuffled one if you have played before.
      Put an Open token on the door of each pen.
    do: [lay_board]
  - id: hide-strays
    text: >-
      Shuffle the markers of [[SCP-999]], [[SCP-131]] and [[SCP-066]], the strays.
      Put one face down on the holding square of each wood.
    do:
      - {op: place, role: scp, cards: [scp-999, scp-131, scp-066], in: [woods], face: down, spot: holding}
  - id: deal-characters
    text: Deal each player a random character, with its health tokens and any equipment that it begins with. All start on the Start squares of the camp, whatever their cards say.
    do:
      - {op: deal, role: character, start: camp, own_start: false, spot: start}
  - id: spill-cargo
    text: >-
      Shuffle the markers of the [[Anomalous Cola]], [[First Aid Kit]], [[Riot Shield]], [[Stimulant Injector]] and
      [[Tranquilizer Rifle]], less any that a character holds. Put one face down on each Stash square, the camp's last.
    do:
      - {op: place, role: equipment, cards: &cargo [anomalous-cola, first-aid-kit, riot-shield, stimulant-injector, tranquilizer-rifle], in: [road], each: 3, face: down, spot: stash}
      - {op: place, role: equipment, cards: *cargo, in: [camp], face: down, spot: stash}
  - id: set-dusk
    text: Put the Count token on the round track, at the number of players. That is Dusk.
    do:
      - {op: add, counter: dusk, amount: 0, per_player: 1}

counters:
  dusk: {name: Dusk}

behaviour:
  - id: hiding
    name: Hiding or penned
    role: scp
    face: down
    text: A face-down stray stays where it is.
    do: [stay]
  - id: supper
    name: Supper time
    role: scp
    in: [camp, chamber]
    text: A stray that begins its move in the camp heads for the nearest pen. One that is in a pen stays there.
    do:
      - {op: head_for, in: [chamber]}
  - id: tagging-along
    name: Tagging along
    role: scp
    text: >-
      Any other stray heads for the nearest character, and stops beside them. It makes no attack, but what its card does at
      the end of its move always happens, even if it stood still. So [[SCP-066]] hurts whoever leads it.
    do:
      - {op: follow, role: character}

tables:
  evening:
    name: The evening
    rows:
      - {roll: 1, text: Clouds roll in. Add 2 to Dusk., do: [{op: add, counter: dusk, amount: 2}]}
      - {roll: 2-5, text: The sun sinks. Add 1 to Dusk., do: [{op: add, counter: dusk}]}
      - roll: 6
        text: Something rustles. Add 1 to Dusk, and turn up one random stray that is still hiding in a wood.
        do:
          - {op: add, counter: dusk}
          - {op: reveal, role: scp, in: [woods], count: 1}

rules:
  - id: searching
    name: Searching a wood
    text: When a character steps into a wood, turn up the stray that is hiding there. It moves in that same round.
    trigger: {op: entered, role: character, in: [woods]}
    do:
      - {op: reveal, role: scp, here: true}
  - id: locking
    name: Locking a pen
    text: A pen is a containment chamber that anyone can lock or unlock. When it is locked, turn every stray inside face down.
    trigger: {op: locked, edge: cell-door, in: [chamber]}
    do:
      - {op: conceal, role: scp, here: true}
  - id: unlocking
    name: Unlocking a pen
    text: When a pen is unlocked, turn every stray inside face up. They act from the next round.
    trigger: {op: unlocked, edge: cell-door, in: [chamber]}
    do:
      - {op: reveal, role: scp, here: true, acts: next_round}
  - id: paperwork
    name: Paperwork
    text: A stray that is killed need not be penned, but you have to call it in. Add 3 to Dusk.
    trigger: {op: removed, role: scp}
    do:
      - {op: add, counter: dusk, amount: 3}
  - id: casualty
    name: Casualty
    text: When a character dies, add 3 to Dusk.
    trigger: {op: removed, role: character}
    do:
      - {op: add, counter: dusk, amount: 3}
  - id: sunset
    name: Losing the light
    text: At the end of each round, roll for the evening.
    trigger: round_end
    do:
      - {op: roll, table: evening}

win:
  - id: rounded-up
    text: You win when every living stray is face down in a pen, and every living character is in the camp or a pen.
    when:
      - {op: all_in, role: character, in: [camp, chamber]}
      - {op: all_in, role: scp, in: [chamber]}
      - {op: count, role: scp, face: up, at_most: 0}

lose:
  - id: nightfall
    text: You lose when Dusk reaches 20.
    when:
      - {op: counter, counter: dusk, at_least: 20}
  - id: no-survivors
    text: You lose when no character is left.
    when:
      - {op: count, role: character, at_most: 0}

variants:
  winter:
    name: Winter evening
    text: For a harder game, the night comes sooner.
    lose:
      - id: nightfall
        text: You lose when Dusk reaches 16.
        when:
          - {op: counter, counter: dusk, at_least: 16}
