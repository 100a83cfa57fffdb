# yaml-language-server: $schema=../../schema/phrasebook.schema.json
ops:
  if: Applies `then` only while `condition` holds.
  when: Each time that `event` happens, `then` happens at once.
  option: Its player may pay every one of `costs` (`amount` of any ammo, health or moves), and `then` happens. An SCP does so whenever it can.
  once_a_turn: Allows `then` no more than once in each turn.
  once_a_game: Allows `then` no more than once in the game.
  roll: Rolls a six-sided die, for the effects that follow.
  on_roll: Applies `then` if the die shows one of `faces`.
  start_with: The character begins with `card`, or with a random piece of equipment of `kind`.
  deal_damage: Deals `amount` damage of `damage_type` to `target`, or else to whoever the last effect or event was about.
  restore_health: Gives `target` back `amount` health, or all of it if `fully`, stopping `below_maximum` short of full if that is given.
  modify_damage_dealt: The character's equipment of `kind`, or with no kind each of its attacks, deals `amount` `more` or `less` damage, as `change` says.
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
  can_be_killed: The SCP is killed when it has no health left.
  lose_health: Takes `amount` health from `target`. This is not damage, so nothing lowers it.
  kill: Takes all the health of `target`.
  stun: Makes `target` lose its next move and its next attack.
  pin: Takes all the moves of `target` in its next move.
  gain_moves: Gives `target` `amount` more moves, now if it is moving, and otherwise in its next move.
  knock_back: Moves `target` up to `squares` squares straight away from this card.
  teleport: Puts the card's marker on a free square next to `target`.
  reveal: Turns up the nearest face-down equipment marker within `squares` squares.
  reload: Gives one of the character's firearms back `amount` ammo, or all of it.
  pursue: In its move the SCP heads for `target`, whatever the scenario says.
  aura: Each piece that `target` fits has the lasting effects `then`.
  multiply_damage_taken: The card, or whoever carries it, takes `times` times as much damage of `damage_type`.
  immune_to_kind: The card takes no damage from equipment of `kind`.
  prevent_first_damage: The card, or whoever carries it, takes no damage from the first hit in each `period`.
  survive: Once in the game, the card or whoever carries it keeps `amount` health when it would lose the last.
  cannot_attack: The card, or whoever carries it, has no combat action.
  cannot_use: The character cannot attack with equipment of `kind`.
  cannot_open_doors: The card, or whoever carries it, opens no door with its moves.
  cannot_be_pushed: Nothing pushes the card or knocks it back.

subjects: {character: you, equipment: you, scp: it}

synonyms:
  character: [player, person, human, survivor, staff member, teammate, ally]
  characters: [players, people, humans, survivors, personnel, teammates, allies]
  SCP: [anomaly]
  SCPs: [anomalies, SCP's]
  moves: [movement, steps, movement points, move points, speed]
  move: [movement, step, movement point, speed]
  firearms: [guns]
  firearm: [gun]
  chamber: ["[containment] (cell|chamber)"]
  armor: [armour]
  it: [this (SCP|item|weapon|firearm|armor|equipment), "~"]
  "~": [this (SCP|item|weapon|firearm|armor|equipment)]
  you: [its holder, this character, the (character|player) (wearing|carrying|holding|using|with) it, (the|this) (wearer|wielder|user)]
  ^ you: [^ the (character|player)]
  allows you: [(allows|lets) the (character|player)]
  you can: [allows you to, lets you]
  ^ you have: ["^ (gives|grants) [you]", ^ (gives|grants) the (character|player)]
  ^ you are immune to: ["^ (gives|grants) [you] immunity to", "^ protects [you] (against|from) [all]", ^ blocks all]
  random: [random piece of]
  your: [the (wearer's|holder's|user's)]
  each round: [each turn, (per|a) (turn|round), the (round|turn)]
  your move: [your turn]
  its move: [its turn]
  their move: [their turn]
  next move: [next turn, next round]
  Once a turn: [once (a|per|each) round]
  <number> damage: ["<number> (token|tokens) [of] damage", <number> damage (token|tokens)]
  <number> <word> damage: ["<number> (token|tokens) of <word> damage", <number> <word> (token|tokens) of damage, <number> <word> damage (token|tokens)]
  <number> health: ["<number> (token|tokens) of health", <number> health (token|tokens)]
  <number> ammo: [<number> ammo (token|tokens), <number> (bullet|bullets)]
  <number> less damage: ["<number> less (token|tokens) [of] damage"]
  <number> more damage: ["<number> more (token|tokens) [of] damage"]
  <number> less <word> damage: [<number> less (token|tokens) of <word> damage]
  heal <number> health: [heal <number> (token|tokens)]
  1 ammo: [an ammo token]
  by <number>: [by <number> (token|tokens)]
  for <number>: [for <number> (token|tokens)]
  adjacent <word>: ["<word> (next|adjacent) to (it|you|~)", <word> in an adjacent square, (neighboring|neighbouring) <word>]
  within <number> squares: [within <number> squares of (it|you|~), up to <number> squares away, in a <number> square radius, within range <number>]
  in line of sight: ["(in|within) (its|your) [line of] sight", "[that] (it|you) can see"]
  L<number>: ["(level|clearance|clearance level|clearance L) <number>"]
  instead of attacking: [in place of (a|your) attack, rather than (attack|attacking), instead of (a|your) attack]
  as your attack: [as (a|your) (attack|combat action)]
  Discard ~: [(discard|destroy|consume|use up) (it|~)]
  put a token on it: [(place|add) a token (on|to) (it|~)]
  line of sight: [LOS]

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
      You begin with random armor: {op: start_with, kind: armor}
      You begin with (a random <kind>|random <kind>|a <kind>): {op: start_with, kind: <kind>}
      You begin with [a|the] <card>: {op: start_with, card: <card>}
      (It|~) is contained once it is locked in a chamber: {op: contain}
      (It|~) is killed once it has no health: {op: can_be_killed}
      Once a game, you can <clause>: {op: once_a_game, then: [{op: option, costs: [], then: [<clause>]}]}
      Once a game, <event>, <clause>: {op: once_a_game, then: [{op: when, event: <event>, then: [<clause>]}]}
      Once a game, <price>, <clause>: {op: once_a_game, then: [{op: option, costs: [<price>], then: [<clause>]}]}
      "Discard (~|it) (to|:) <clause>": {op: option, costs: [discard], then: [<clause>]}
      Instead of attacking, discard (~|it) to <clause>: {op: option, costs: [attack, discard], then: [<clause>]}
      Spend <number> <supply> to <clause>: {op: option, costs: [<supply>], amount: <number>, then: [<clause>]}
    idioms:
      <act> <event>: {op: when, event: <event>, then: [<act>]}
      <act> [,] <price>: {op: option, costs: [<price>], then: [<act>]}
      "<event> [:] <clause>": {op: when, event: <event>, then: [<clause>]}
      "<price> [:] <clause>": {op: option, costs: [<price>], then: [<clause>]}
      (you|it) can <act> <price>: {op: option, costs: [<price>], then: [<act>]}
      <price>, (you|it) can <clause>: {op: option, costs: [<price>], then: [<clause>]}
      (you|it) can <strike>: {op: option, costs: [attack], then: [<strike>]}
      <strike>: {op: option, costs: [attack], then: [<strike>]}
      "[you can] (give up|skip|forgo) <forfeits> to <clause>": {op: option, costs: [<forfeits>], then: [<clause>]}
      Once a turn, <gift>: {op: once_a_turn, then: [{op: option, costs: [], then: [<gift>]}]}
      Once a game, <gift>: {op: once_a_game, then: [{op: option, costs: [], then: [<gift>]}]}
      "[you can] Discard [~] (to|:|;) <clause>": {op: option, costs: [discard], then: [<clause>]}
      "(1 use [only]|single use|one-time use) (:|,|-) <clause>": {op: option, costs: [discard], then: [<clause>]}
      "[you can] (spend|pay|remove|use|lose) <number> <supply> (to|:) <clause>": {op: option, costs: [<supply>], amount: <number>, then: [<clause>]}
      (1 use [only]|single use [only]|one-time use [only]|discard [~] after use): {op: when, event: {is: used}, then: [{op: destroy}]}
      while (wearing|holding|carrying|equipped with) (it|~), <clause>: <clause>
      you can open (a|each) <door> by (giving up|skipping|spending) <forfeits>: {op: option, costs: [<forfeits>], then: [{op: open_door, door: <door>}]}
      each round, it (moves toward|chases) <target>: {op: pursue, target: <target>}
      (its attacks deal|it (attacks|hits|bites|strikes) for) <number> <damage_type> damage: &bite
        {op: option, costs: [attack], then: [{op: deal_damage, amount: <number>, damage_type: <damage_type>, target: {pick: chosen, who: character, range: 1}}]}
      it (moves toward|chases) <target> and (attacks|hits|bites|strikes) [them] for <number> <damage_type> damage:
        [{op: pursue, target: <target>}, *bite]
      it can be (given|handed|passed|traded) to <target> [once a turn]:
        {op: once_a_turn, then: [{op: option, costs: [], then: [{op: hand_over, target: <target>}]}]}
      use [it] to <act> [,] (then|and) discard [it]: {op: option, costs: [discard], then: [<act>]}
      (a|each) character (damaged|hit) by it is (stunned|frozen) [for (1|a) (turn|round)]:
        {op: when, event: {is: hits, who: character}, then: [{op: stun, target: {pick: that, who: character}}]}
      while (equipped|worn|held|carried|you (carry|hold|wear) (it|~)), <clause>: <clause>
      (whenever|if) (all [the] ammo [tokens] (are|is) gone|it (has no|is out of|runs out of) ammo), <clause>: {op: if, condition: {is: out_of_ammo}, then: [<clause>]}
      whenever it is (used|fired), (remove|spend) <number> ammo: {op: spend_ammo, amount: <number>}
      You begin with 1 [random] <kind> [card]: {op: start_with, kind: <kind>}
      (lock|trap) it in a chamber [to contain it]: {op: contain}
      (lure|push|get|lead) it [back] into (a|its) chamber and lock the door: {op: contain}
      (reduce it to 0 health|kill it): {op: can_be_killed}
      (reduce it to 0 health|kill it) [,] or lock it in a chamber: [{op: can_be_killed}, {op: contain}]
      (a|each) character (who|that) ends their move (next|adjacent) to it takes <number> <damage_type> damage:
        {op: when, event: {is: approached}, then: [{op: deal_damage, amount: <number>, damage_type: <damage_type>, target: &that {pick: that, who: character}}]}
      (a|each) character (who|that) ends their move (next|adjacent) to it loses <number> health:
        {op: when, event: {is: approached}, then: [{op: lose_health, amount: <number>, target: *that}]}
      (a character|anyone|each character) (who|that) attacks it takes <number> <damage_type> damage:
        {op: when, event: {is: attacked}, then: [{op: deal_damage, amount: <number>, damage_type: <damage_type>, target: *that}]}
      (a character|anyone|each character) (who|that) (looks at|look at|faces|sees) it takes <number> <damage_type> damage:
        {op: when, event: {is: watched}, then: [{op: deal_damage, amount: <number>, damage_type: <damage_type>, target: *that}]}
      (a|each) character (damaged|hit) by it cannot move [on|in|during] [their] next move:
        {op: when, event: {is: hits, who: character}, then: [{op: pin, target: *that}]}
      (a|each) character (damaged|hit) by it loses <moves> [on|in|during] [their] next move:
        {op: when, event: {is: hits, who: character}, then: [{op: slow, target: *that, amount: <moves>}]}

  clause:
    about: An effect.
    phrases:
      <act>: <act>
      <act> and <clause>: [<act>, <clause>]
      on a <faces>, <clause>: {op: on_roll, faces: <faces>, then: [<clause>]}
    idioms:
      roll a die (:|,|;) on a <faces>, <clause>: [{op: roll}, {op: on_roll, faces: <faces>, then: [<clause>]}]

  faces:
    about: The faces of a die, from `low` to `high`.
    phrases:
      <number>: {low: <number>, high: <number>}
      <number> or more: {low: <number>, high: 6}
      <number> or less: {low: 1, high: <number>}
      <low:number> to <number>: {low: <low>, high: <number>}

  strike:
    about: An effect.
    phrases:
      (attack|it attacks) <target> for <number> <damage_type> damage:
        {op: deal_damage, amount: <number>, damage_type: <damage_type>, target: <target>}
    idioms:
      "[it] (punch|hit|hits|strike|strikes|stab|bites|claws|slashes|shoot|shoots) <target> for <number> <damage_type> damage":
        {op: deal_damage, amount: <number>, damage_type: <damage_type>, target: <target>}
      "[it] attacks <target> (, dealing|and deals) <number> <damage_type> damage":
        {op: deal_damage, amount: <number>, damage_type: <damage_type>, target: <target>}

  gift:
    about: An effect.
    phrases:
      (you regain|regain) <number> health: {op: regain_health, amount: <number>}
      (gain|it gains) <moves>: {op: gain_moves, amount: <moves>, target: {pick: self}}
      give <target> <moves>: {op: gain_moves, amount: <moves>, target: <target>}
      restore all your health: {op: restore_health, fully: true, target: {pick: self}}
      restore <target> to full health: {op: restore_health, fully: true, target: <target>}
      stun <target>: {op: stun, target: <target>}
      reveal an equipment marker within <squares>: {op: reveal, squares: <squares>}
      reload a firearm: {op: reload}
      give a firearm <number> ammo: {op: reload, amount: <number>}
    idioms:
      (gain|take) (<number> more|+ <number>) (move|moves) [this turn]: &faster {op: gain_moves, amount: <number>, target: {pick: self}}
      gain <number> (move|moves) this turn: *faster
      move <number> more (square|squares) [this turn]: *faster
      give <target> (<number> more|+ <number>) (move|moves): {op: gain_moves, amount: <number>, target: <target>}
      (restore|regain|heal) all [of] [your] health: &whole {op: restore_health, fully: true, target: {pick: self}}
      (fully heal yourself|heal [yourself] (fully|to full [health])): *whole
      (fully heal <target>|heal <target> (fully|to full [health])): {op: restore_health, fully: true, target: <target>}
      (stun|freeze) <target> for (1|a) (turn|round): {op: stun, target: <target>}
      <target> (skips|loses|misses) (its|their) next (turn|round): {op: stun, target: <target>}
      (fully reload|refill) (a|1 of your) (firearm|firearms): {op: reload}
      (heal [for] <number> [health]|restore <number> health|gain <number> health): {op: regain_health, amount: <number>}

  lasting:
    about: What holds for each piece near the card.
    phrases:
      has <signed> (move|moves): {op: modify_moves, amount: <signed>}
      takes <number> <change> [<damage_type>] damage:
        {op: modify_damage_taken, amount: <number>, change: <change>, damage_type: <damage_type>}
      takes no <damage_types> damage: {op: immune, damage_types: [<damage_types>]}
      <takes> no damage: {op: immune, damage_types: [kinetic, chemical, psychic]}
      deals <number> <change> damage: {op: modify_damage_dealt, amount: <number>, change: <change>}
      cannot attack: {op: cannot_attack}
      cannot regain health: {op: cannot_heal}
      cannot attack with <kinds>: {op: cannot_use, kind: <kinds>}
    idioms:
      (has|gains) <number> more (move|moves): {op: modify_moves, amount: <number>}
      cannot (heal|be healed): {op: cannot_heal}
      cannot (use|fire) <kinds>: {op: cannot_use, kind: <kinds>}

  supply:
    about: What is spent.
    phrases: {ammo: ammo, health: health, (move|moves): moves}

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
      (it|~) does not move: {op: stay}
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
      <gift>: <gift>
      roll a die: {op: roll}
      (you lose|it loses) <number> health: {op: lose_health, amount: <number>, target: {pick: self}}
      <target> loses <number> health: {op: lose_health, amount: <number>, target: <target>}
      (kill|it kills) <target>: {op: kill, target: <target>}
      <target> loses all moves in (its|their) next move: {op: pin, target: <target>}
      (knock|it knocks) <target> back <squares>: {op: knock_back, target: <target>, squares: <squares>}
      (teleport|it teleports) next to <target>: {op: teleport, target: <target>}
      (it|~) moves toward <target>: {op: pursue, target: <target>}
      <nearby> <lasting>: {op: aura, target: <nearby>, then: [<lasting>]}
      (your|its) attacks deal <number> <change> damage: {op: modify_damage_dealt, amount: <number>, change: <change>}
      <takes> double <damage_type> damage: {op: multiply_damage_taken, times: 2, damage_type: <damage_type>}
      <takes> no damage from <kinds>: {op: immune_to_kind, kind: <kinds>}
      <takes> no damage from the first hit in <period>: {op: prevent_first_damage, period: <period>}
      the first time (you would die, you keep|it would die, it keeps) <number> health: {op: survive, amount: <number>}
      (you|it|~) cannot attack: {op: cannot_attack}
      you cannot attack with <kinds>: {op: cannot_use, kind: <kinds>}
      (you|it|~) cannot open doors: {op: cannot_open_doors}
      (you|it|~) cannot be pushed: {op: cannot_be_pushed}
    idioms:
      it takes <number> <damage_type> damage: {op: deal_damage, amount: <number>, damage_type: <damage_type>, target: {pick: self}}
      "[all] [<damage_type>] damage [<suffered>] is (reduced|lowered) by <number>": &less
        {op: modify_damage_taken, amount: <number>, change: less, damage_type: <damage_type>}
      "[it] (reduce|reduces|lowers) [all] [incoming] [<damage_type>] damage [<suffered>] by <number>": *less
      "(prevent|it prevents|it absorbs|it blocks|ignore) [the first] <number> [<damage_type>] damage (from|of|per) [each] (attack|hit)": *less
      <takes> <number> less [<damage_type>] damage from (all sources|each (attack|hit|source)): *less
      (you|it) (does not take|do not take|cannot take|is immune to|are immune to|ignores|ignore) <damage_types> damage: &immune
        {op: immune, damage_types: [<damage_types>]}
      (you|it) cannot be (damaged|hurt|harmed) by <damage_types> (damage|attacks): *immune
      <takes> no damage from <damage_types> (attacks|damage|sources): *immune
      (you|it) (cannot be (damaged|hurt|harmed)|cannot take damage|(is|are) (invulnerable|immune to all damage)):
        {op: immune, damage_types: [kinetic, chemical, psychic]}
      (you|it) (cannot be (damaged|hurt|harmed) by|(is|are) immune to) <kinds>: {op: immune_to_kind, kind: <kinds>}
      <takes> double damage from <damage_type> (attacks|damage|sources): {op: multiply_damage_taken, times: 2, damage_type: <damage_type>}
      <kinds> (used|fired|held|carried) by you deal <number> <change> damage: &dealt
        {op: modify_damage_dealt, kind: <kinds>, amount: <number>, change: <change>}
      (<kinds> you (use|fire|hold|carry)|your <kinds>) deal <number> <change> damage: *dealt
      you deal <number> <change> damage with <kinds>: *dealt
      (you deal|it deals|all your attacks deal) <number> <change> damage: {op: modify_damage_dealt, amount: <number>, change: <change>}
      (you have|it has) <number> more (move|moves): &quick {op: modify_moves, amount: <number>}
      (you|it) can move <number> more (square|squares) [each round]: *quick
      (your|its) moves (is|are) increased by <number>: *quick
      increase your moves by <number>: *quick
      (you have|it has) <signed> (to [your] moves|moves each round): {op: modify_moves, amount: <signed>}
      you can (open|unlock) (a|each) [locked] door (up to|rated|of|rated up to) L<number> [or less]: &bypass
        {op: bypass_locks, clearance: <number>, times: 1}
      you can (open|unlock) (a|each) L<number> or less [locked] door: *bypass
      you (count as having|have) L<number> [clearance]: *bypass
      your clearance (is|becomes|counts as) L<number>: *bypass
      you can (open|unlock) each locked door [[,] regardless of [its|your] (clearance|level)]: {op: bypass_locks, clearance: 5, times: 1}
      it cannot be (used|fired): {op: cannot_fire}
      (it has a range of <squares>|range [:] <squares>): {op: set_range, squares: <squares>}
      it [can] (move|moves|passes|pass|walk|walks|phase|phases) through (walls and [locked|closed] doors|doors and walls): {op: ignore_barriers}
      it ignores (walls and doors|doors and walls): {op: ignore_barriers}
      it (does not|cannot|never) (move|moves): {op: stay}
      it (heals|gains|restores) [itself] [for] <number> health: {op: regain_health, amount: <number>}
      you cannot (heal|be healed): {op: cannot_heal}
      you cannot (use|fire) <kinds>: {op: cannot_use, kind: <kinds>}
      it (chases|hunts|follows|pursues|(heads|goes|walks|runs) (for|toward)|moves to) <target>: {op: pursue, target: <target>}
      (push|pushes|it pushes) <target> (back <squares>|<squares> (back|away)): {op: knock_back, target: <target>, squares: <squares>}
      (teleport|it teleports) (adjacent to|to [a square (next|adjacent) to]) <target>: {op: teleport, target: <target>}
      <target> cannot move [on|in|during] [its|their] next move: {op: pin, target: <target>}
      <target> (dies|is killed): {op: kill, target: <target>}
      the first time (you|it) would (die|be killed), [you|it] (stay|stays|survive|survives) (at|with) <number> health [instead]: &last
        {op: survive, amount: <number>}
      once a game, (whenever|if) (you|it) would die, [you|it] (stay|stays|survive|survives) (at|with) <number> health [instead]: *last
      (prevent|ignore) the first (damage|hit|attack) [<suffered>] [in] <period>: {op: prevent_first_damage, period: <period>}
      once a game, (whenever|if) (you|it) would take damage, (prevent|ignore) (it|that damage): {op: prevent_first_damage, period: game}
      Discard ~: {op: destroy}
      # Damage of no stated type could be of any, so each is offered.
      (deal|it deals) <number> damage to <target>: {op: deal_damage, amount: <number>, damage_type: kinetic, target: <target>}
      (it deals|deal) <number> damage to <target>: {op: deal_damage, amount: <number>, damage_type: chemical, target: <target>}
      (deal|~ deals|it deals) <number> damage to <target>: {op: deal_damage, amount: <number>, damage_type: psychic, target: <target>}
      <takes> <number> less damage from <damage_type> (attacks|sources): *less
      (you have|it has) <number> more (move|moves) each round: *quick
      you ignore [the first] <number> [<damage_type>] damage (from|of) each (attack|hit): *less
      (you ignore|it ignores) the first damage (from|of) each (attack|hit): {op: modify_damage_taken, amount: 1, change: less}
      (you|it) (move|moves) <number> more (square|squares) [each round]: *quick
      you can (open|unlock) [a|each] L<number> [locked] (door|doors): *bypass
      opening (a|each) door (is free|costs [you] no moves): {op: set_cost, action: open_door, moves: 0}
      it ignores walls and (locked|closed) doors: {op: ignore_barriers}
      it can (open|break|break down|smash) (each|a) [locked] door [without rolling]: {op: break_doors}
      it can (hit|shoot|reach) targets (within <squares>|from <squares> away): {op: set_range, squares: <squares>}
      it (uses|spends|costs) <number> ammo (for each|each) (shot|attack|use): {op: spend_ammo, amount: <number>}
      it only takes (damage from kinetic attacks|kinetic damage): {op: immune, damage_types: [chemical, psychic]}
      it only takes (damage from chemical attacks|chemical damage): {op: immune, damage_types: [kinetic, psychic]}
      it only takes (damage from psychic attacks|psychic damage): {op: immune, damage_types: [kinetic, chemical]}
      <target> (is|are) stunned [for (1|a) (turn|round)]: {op: stun, target: <target>}
      <target> (loses|lose) <moves> [on|in|during] [its|their] next move: {op: slow, target: <target>, amount: <moves>}

  suffered:
    about: The card itself, or whoever carries it.
    phrases: {"(taken [by (you|it|the character)]|[that] (you take|it takes)|[dealt|done] to (you|it))": self}

  period:
    about: A stretch of the game.
    phrases: {each round: round, the game: game}

  nearby:
    about: As `target`.
    phrases:
      each adjacent <who>: {pick: all, who: <who>, range: 1}
      each <who> within <squares>: {pick: all, who: <who>, range: <squares>}
      each <who> in line of sight: {pick: all, who: <who>, in_sight: true}
    idioms:
      each other <who> within <squares>: {pick: all, who: <who>, range: <squares>}

  takes:
    about: The card itself, or whoever carries it.
    phrases: {(you take|it takes|~ takes): self}

  target:
    about: >-
      Who an effect touches. `pick` is `chosen` (an SCP takes the one with least health), `nearest`, `farthest`, `weakest`,
      `strongest` (by health), `random`, `all`, `self`, or `that` (whoever the event was about). Only `self` and
      `or_self` include the card itself.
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
      each <who> in line of sight: {pick: all, who: <who>, in_sight: true}
      yourself or an adjacent <who>: {pick: chosen, who: <who>, range: 1, or_self: true}
      the attacker: {pick: that, who: any}
      another <who>: {pick: chosen, who: <who>}
      each other <who>: {pick: all, who: <who>}
      the farthest <who>: {pick: farthest, who: <who>}
      the <who> with the least health: {pick: weakest, who: <who>}
      the <who> with the most health: {pick: strongest, who: <who>}
      a random <who>: {pick: random, who: <who>}
    idioms:
      (the <who> with the lowest health|the weakest <who>): {pick: weakest, who: <who>}
      (the <who> with the highest health|the healthiest <who>): {pick: strongest, who: <who>}
      (the target|them): {pick: that, who: any}
      an adjacent <who> or yourself: {pick: chosen, who: <who>, range: 1, or_self: true}
      another adjacent <who>: {pick: chosen, who: <who>, range: 1}
      another <who> within <squares>: {pick: chosen, who: <who>, range: <squares>}
      each other <who> within <squares>: {pick: all, who: <who>, range: <squares>}
      (everything|anything) within <squares>: {pick: all, who: any, range: <squares>}
      adjacent tokens: {pick: chosen, who: any, range: 1}
      adjacent (tokens|markers): {pick: all, who: any, range: 1}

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
      <damage_type> or <last:damage_type>: [<damage_type>, <last>]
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
    about: What is given up. `attack` is that round's combat action, `all_moves` its moves, and `discard` this equipment.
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
      (you have|it has) <number> or more health: {is: health_at_least, amount: <number>}
      (you have|it has) full health: {is: unhurt}
      (you are|it is) wounded: {is: wounded}
      another <who> is within <squares>: {is: near, who: <who>, amount: <squares>}
      no other <who> is within <squares>: {is: alone, who: <who>, amount: <squares>}
    idioms:
      (you have|it has|you are at|it is at) <number> (health or less|or less health): {is: health_at_most, amount: <number>}
      (your|its) health is [at] <number> or less: {is: health_at_most, amount: <number>}
      (you are|it is) at full health: {is: unhurt}
      (next|adjacent) to (a|another) <who>: {is: near, who: <who>, amount: 1}
      (you are|it is) injured: {is: wounded}
      (a|1 or more) <who> is within <squares>: {is: near, who: <who>, amount: <squares>}
      ((a|another) <who> is adjacent [to (it|you)]|(you are|it is) (next|adjacent) to (a|another) <who>): {is: near, who: <who>, amount: 1}
      no <who> is within <squares>: {is: alone, who: <who>, amount: <squares>}
      a character (is looking at|looks at|can see|is facing|is watching) it: {is: watched}

  event:
    about: Something that happens to this card, or to whoever carries it. `is` says what.
    phrases:
      the instant nobody (does|faces it), even in mid-turn [but only once a round]: {is: unwatched}
      at the start of (your|its) move: {is: start_of_move}
      at the end of (your|its) move: {is: end_of_move}
      whenever you are hit for <number> or more <damage_type> damage: {is: hit, at_least: <number>, damage_type: <damage_type>}
      whenever (you are|it is|~ is) damaged: {is: hit, at_least: 1}
      whenever a character faces it with a clear line of sight [, but only once a round]: {is: watched}
      whenever a character ends their move next to it: {is: approached}
      whenever it is fired: {is: fired}
      whenever it hits a target: {is: hits}
      once it is used: {is: used}
      at <several> tokens: {is: tokens, amount: <several>}
      at the start of each round: {is: round_start}
      at the end of each round: {is: round_end}
      whenever (you are|it is|~ is) attacked: {is: attacked}
      whenever (you kill|it kills) a <who>: {is: kills, who: <who>}
      whenever it hits a character: {is: hits, who: character}
      whenever it hits an SCP: {is: hits, who: scp}
      when (you die|it dies): {is: dies}
    idioms:
      each round: {is: round_end}
      (each round|each turn): {is: round_start}
      whenever it (attacks|deals damage to) a character: {is: hits, who: character}
      whenever it attacks: {is: hits}
      whenever (you are|it is) (killed|destroyed): {is: dies}
      whenever a character attacks it: {is: attacked}
      whenever a character (looks at|sees|faces) it: {is: watched}
      whenever a character ends their move adjacent to it: {is: approached}
      (whenever|once) it is used: {is: used}
      whenever (there are <several> tokens on (it|the card)|it has <several> tokens [on it]): {is: tokens, amount: <several>}
