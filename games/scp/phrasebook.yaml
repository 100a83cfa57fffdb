# yaml-language-server: $schema=../../schema/phrasebook.schema.json
ops:
  if: Applies `then` only while `condition` holds.
  when: Each time that `event` happens, `then` happens at once.
  option: Its player may pay every one of `costs`, and `then` happens. An SCP does so whenever it can.
  once_a_turn: Allows `then` no more than once in each turn.
  start_with: The character begins with `card`, or with a random piece of equipment of `kind`.
  deal_damage: Deals `amount` damage of `damage_type` to `target`, or else to whoever the last effect or event was about.
  restore_health: Gives `target` back `amount` health, stopping `below_maximum` short of full if that is given.
  modify_damage_dealt: The character's equipment of `kind` deals `amount` `more` or `less` damage, as `change` says.
  modify_damage_taken: The card, or whoever carries it, takes `amount` `more` or `less` damage of `damage_type`, or of every type.
  immune: The card, or whoever carries it, takes no damage of any of `damage_types`.
  modify_moves: The card, or whoever carries it, has `amount` more moves.
  set_cost: The action `action` costs `moves` moves, or its usual moves times `times`, rounded up.
  bypass_locks: The character can open locked doors up to `clearance`, for the usual moves times `times`.
  open_door: Opens an adjacent door of the kind `door`.
  spend_ammo: Each shot takes `amount` ammo.
  cannot_fire: The firearm cannot fire. With `in_turn_of`, that holds for a turn in which any of those happened to it.
  hand_over: Gives this equipment to `target`.
  add_token: Puts `amount` tokens on this card.
  destroy: This card leaves the game.
  frozen: The SCP neither moves nor attacks.
  chase: The SCP spends all its moves to reach `target`.
  break_sight: The action `action` breaks the acting character's line of sight to this SCP.
  push: A character at `range` can move the SCP `squares` squares for `moves` moves.
  set_range: The firearm reaches `squares` squares, instead of the usual range.
  slow: Takes `amount` moves from `target` in its next move.
  regain_health: The card gets back `amount` health, up to its maximum.
  cannot_heal: Nothing restores the health of whoever carries this.
  stay: The SCP does not move in the SCPs' phase, whatever the scenario says.
  ignore_barriers: The SCP moves through walls and doors, even locked ones.
  break_doors: Every attempt of the SCP's on a door succeeds.
  watch: Each other SCP in this one's line of sight counts as faced by a character.
  moves_per_token: The card has `amount` more moves for each token on it.
  contain: The SCP is contained when it is in a chamber whose door is locked.

synonyms:
  health: [hp, life]
  moves: [movement, steps]
  character: [player]
  firearms: [guns, weapons]
  firearm: [gun, weapon]
  squares: [spaces, tiles]
  square: [space, tile]

slots:
  sentence:
    about: An effect.
    phrases:
      <clause>: <clause>
      (While|If) <condition>, <clause>: {op: if, condition: <condition>, then: [<clause>]}
      <event>, <clause>: {op: when, event: <event>, then: [<clause>]}
      <price>, <clause>: {op: option, costs: [<price>], then: [<clause>]}
      Give up <forfeits> to <clause>: {op: option, costs: [<forfeits>], then: [<clause>]}
      Once a turn, you can <clause>: {op: once_a_turn, then: [{op: option, costs: [], then: [<clause>]}]}
      With no ammo, <clause>: {op: if, condition: {is: out_of_ammo}, then: [<clause>]}
      You begin with (a random <kind>|random <kind>|a <kind>): {op: start_with, kind: <kind>}
      You begin with [a|the] <card>: {op: start_with, card: <card>}
      (It|~) is contained once it is locked in a chamber: {op: contain}

  clause:
    about: An effect.
    phrases:
      <act>: <act>
      <act> and <clause>: [<act>, <clause>]

  act:
    about: An effect.
    phrases:
      (deal|[it|~] deals) <number> <damage_type> damage [to <target>]:
        {op: deal_damage, amount: <number>, damage_type: <damage_type>, target: <target>}
      you take <number> <damage_type> damage: {op: deal_damage, amount: <number>, damage_type: <damage_type>, target: {pick: self}}
      (restore|it restores) <number> health to <target>[, up to <below:number> below their maximum]:
        {op: restore_health, amount: <number>, target: <target>, below_maximum: <below>}
      your <kinds> deal <number> <change> damage: {op: modify_damage_dealt, kind: <kinds>, amount: <number>, change: <change>}
      <takes> <number> <change> [<damage_type>] damage:
        {op: modify_damage_taken, amount: <number>, change: <change>, damage_type: <damage_type>}
      <takes> no damage: {op: immune, damage_types: [kinetic, chemical, psychic]}
      <takes> no <damage_types> damage: {op: immune, damage_types: [<damage_types>]}
      (you have|it has|~ has) <signed> (move|moves): {op: modify_moves, amount: <signed>}
      <action> costs [you] <moves>: {op: set_cost, action: <action>, moves: <moves>}
      <action> costs [you] double moves[, rounded up]: {op: set_cost, action: <action>, times: 2}
      you can open locked doors up to L<number>: {op: bypass_locks, clearance: <number>, times: 1}
      you can open locked doors up to L<number> at double the moves: {op: bypass_locks, clearance: <number>, times: 2}
      open a <door>: {op: open_door, door: <door>}
      each shot spends <number> ammo: {op: spend_ammo, amount: <number>}
      it cannot fire: {op: cannot_fire}
      it cannot fire in a turn when it is handed over or taken up: {op: cannot_fire, in_turn_of: [hand_over, take_up]}
      hand it to <target>: {op: hand_over, target: <target>}
      its range is <squares>: {op: set_range, squares: <squares>}
      <target> loses <moves> in (its|their) next move: {op: slow, target: <target>, amount: <moves>}
      (it|~) regains <number> health: {op: regain_health, amount: <number>}
      you cannot regain health: {op: cannot_heal}
      (it|~) does not move otherwise: {op: stay}
      (it|~) moves through walls and doors: {op: ignore_barriers}
      (it|~) forces doors without rolling: {op: break_doors}
      (it|~) counts as a character facing each SCP in its line of sight: {op: watch}
      (it|~) has <signed> (move|moves) for each token on it: {op: moves_per_token, amount: <signed>}
      put a token on (it|~): {op: add_token, amount: 1}
      (it|~) is destroyed: {op: destroy}
      (it|~) is frozen: {op: frozen}
      (it|~) runs its full moves to <target>: {op: chase, target: <target>}
      <action> breaks your line of sight to it: {op: break_sight, action: <action>}
      an adjacent character can push it <squares> for <moves>: {op: push, range: 1, squares: <squares>, moves: <moves>}

  takes:
    about: The card itself, or whoever carries it.
    phrases: {(you take|it takes|~ takes): self}

  target:
    about: >-
      Who an effect touches. `pick` is `chosen` (an SCP takes the one with least health), `nearest`, `all`, `self`,
      or `that` (whoever the event was about).
      `who` is `character`, `scp` or `any`, and never the dead. `range` is in squares, and 1 is adjacent.
    phrases:
      (a|one) adjacent <who>: {pick: chosen, who: <who>, range: 1}
      (a|one) <who> within <squares>: {pick: chosen, who: <who>, range: <squares>}
      (a|one) <who> in line of sight: {pick: chosen, who: <who>, in_sight: true}
      each adjacent <who>: {pick: all, who: <who>, range: 1}
      each <who> within <squares>: {pick: all, who: <who>, range: <squares>}
      the nearest <who>: {pick: nearest, who: <who>}
      that <who>: {pick: that, who: <who>}
      (yourself|itself): {pick: self}

  who:
    about: A kind of piece.
    phrases: {"[living] character": character, SCP: scp, target: any}

  kinds:
    about: A kind of equipment.
    phrases: {firearms: firearm, items: item}

  damage_types:
    about: A type of damage.
    phrases:
      <damage_type>: <damage_type>
      <damage_type>(,| or) <damage_types>: [<damage_type>, <damage_types>]

  change:
    about: Which way a number moves.
    phrases: {more: more, less: less}

  moves:
    about: A number of moves.
    phrases: {1 move: 1, <several> moves: <several>, no moves: 0}

  squares:
    about: A number of squares.
    phrases: {1 square: 1, <several> squares: <several>}

  door:
    about: A kind of door.
    phrases: {door: normal, locked door: locked, blast door: blast}

  action:
    about: Something that a character spends moves on.
    phrases:
      opening a door: open_door
      opening a locked door: open_locked_door
      closing a door: close_door
      locking a door: lock_door
      closing a blast door: close_blast_door
      revealing equipment: reveal_equipment
      stepping backward or sideways to keep watching it: step_while_watching

  price:
    about: What is given up. `attack` is that round's combat action, and `all_moves` its moves.
    phrases:
      (instead of attacking|as your attack|as its attack): attack

  forfeits:
    about: As `price`.
    phrases:
      all your moves: all_moves
      your attack: attack
      all your moves and your attack: [all_moves, attack]

  condition:
    about: Something true or false of this card. `is` says what.
    phrases:
      a character faces it with a clear line of sight: {is: watched}
      (it|~) is frozen: {is: frozen}
      (you have|it has) <number> or less health: {is: health_at_most, amount: <number>}

  event:
    about: Something that happens to this card, or to whoever carries it. `is` says what.
    phrases:
      the instant nobody (does|faces it), even in mid-turn: {is: unwatched}
      at the start of (your|its) move: {is: start_of_move}
      at the end of (your|its) move: {is: end_of_move}
      whenever you are hit for <number> or more <damage_type> damage: {is: hit, at_least: <number>, damage_type: <damage_type>}
      whenever (you are|it is|~ is) damaged: {is: hit, at_least: 1}
      whenever a character faces it with a clear line of sight: {is: watched}
      whenever a character ends their move next to it: {is: approached}
      whenever it is fired: {is: fired}
      whenever it hits a target: {is: hits}
      once it is used: {is: used}
      at <several> tokens: {is: tokens, amount: <several>}
