# yaml-language-server: $schema=../../schema/phrasebook.schema.json
ops:
  if: Applies `then` only while `condition` holds.
  may: The card's player chooses whether `then` happens.
  activate: The card's player may pay every one of `costs` in their turn, and `then` happens.
  when: Each time that `event` happens, `then` happens.
  repeat: Applies `then` once for each thing that `per` counts, or `times` times.
  once_a_turn: Allows `then` no more than once in each turn.
  once_a_game: Allows `then` no more than once in the game, for each copy of the card.
  roll: Rolls a six-sided die, for the conditions that follow.
  flip: Flips a coin, for the conditions that follow.
  choose: Picks `target`, so that what follows can call it "it".
  damage: Deals `amount` damage to `target`.
  heal: Removes `amount` damage from `target`, or all of it if there is no amount. With no target, it Heals this card, or an Object's holder.
  stun: Stuns `target`.
  disable: Disables `target`.
  trash: Trashes `target`.
  annihilate: Annihilates `target`.
  clip_out: Clips `target` Out.
  clip_in: Clips `target` In.
  return_to_hand: Returns `target` to its player's hand.
  return_to_deck: Puts `target` into its player's deck at `place`, which is `top`, `bottom` or `shuffled`.
  take_control: The card's player controls `target` until it leaves play.
  give_action: Gives `target` its Action back.
  set_stat: Changes `stat` of `target` by as much as makes it `amount` now.
  swap_stats: Exchanges the ATK and HP of `target`.
  copy: Creates a copy of `target`, as it is printed.
  forbid: Stops `target` from doing or undergoing `deed`, for `duration`. With none, it lasts as a `modify` would.
  protect: Lowers each damage to `target` by `amount`, for `duration`. With none, it lasts as a `modify` would.
  guard: While `target` can be attacked, an opponent's Entity can attack no card of its player's that does not guard.
  forbid_player: Stops `player` from doing `deed`. In text that happens once, it lasts until the card's player's next turn.
  modify: >-
    Changes `stat` of `target` by `amount`, for `duration`. With none, it lasts as long as this text applies or, in
    text that happens once, until the target leaves play.
  grant: Gives `target` the keyword `keyword`, for `duration`. With none, it lasts as a `modify` would.
  modify_cost: Changes the Food cost of cards of `kind` by `amount`, `more` or `less` as `change` says, for `side` or for everyone. No cost falls below 0.
  draw: Makes `player` draw `amount` cards.
  trash_from_hand: Makes `player` trash `amount` cards of their hand, or `all`. They choose which, unless it is `at_random`.
  trash_from_deck: Makes `player` trash the top `amount` cards of their deck.
  trash_own: Makes `player` choose `amount` of their own cards of `kind` in play, and trash them.
  lose_food: Takes up to `amount` Food from `player`.
  pay_food: The card's player pays `amount` Food, if they have that much.
  search: The card's player takes `card`, or any one card of `kind`, from their deck into their hand, and shuffles.
  shuffle: The card's player shuffles their deck.
  gain_food: Gives `player` `amount` Food, which is lost at the end of the turn.
  study: The card's player Studies `amount`.
  scavenge: The card's player Scavenges `amount` cards, of `kind`, or copies of `card`, if either is given.
  explore: The card's player Explores.
  next_level: Discards the Active Level and turns up the next.
  create: Puts `amount` copies of `card` into play from outside the game.
  put_into_play: Puts `card`, or any one card of `kind`, into play from the zone `from`, without paying its cost.
  attack: This card attacks `target` without spending its Action.
  win: The card's player wins the game.
  extra_cost: To play this card, its player must also pay `costs`.
  bound: This card is Bound to the Level `card`.
  define_x: Sets X, in this card's text, to what `value` counts.
  copy_limit: A deck may hold `most` copies of this card, or any number if there is no `most`.
  starting_hand: The card's player begins with `amount` cards instead of 5.

subjects: {object: its holder}

synonyms:
  Entity: [creature, character]
  Entities: [creatures, characters]
  Object: [item, equipment, artifact]
  Objects: [items, artifacts]
  Phenomenon: [spell]
  Phenomena: [spells, Phenomenons]
  creature: [Entity]
  creatures: [Entities]
  ATK: [power, attack]
  Food: [mana, Foods]
  CC: [Carrying Capacity]
  Trash: [destroy]
  trashes: [destroys]
  trashed: [destroyed]
  your Trash: [your graveyard, the graveyard, the Trash]
  their Trash: [their graveyard]
  is trashed: [(is sent to|is put into|goes to) (the|your) Trash]
  Annihilate: [exile]
  Disable: [silence]
  Disabled: [silenced]
  Stun: [freeze]
  Stunned: [frozen]
  Scavenge: [retrieve, salvage]
  Create: [summon]
  Study: [scry]
  Clip Out: [clip-out]
  Clip In: [clip-in]
  its holder: [(the|its) attached Entity, the holding Entity]
  the Active Level: [the current Level, the Level]
  Whenever ~ enters play,: ["On Arrival (:|,|-)"]
  Whenever ~ leaves play,: ["On Departure (:|,|-)"]
  Whenever you Explore,: ["On Explore (:|,|-)"]
  you: [the (exploring|active) player, the explorer, the player who Explored]
  its player: [its (controller|owner), that player]
  Entity or Outpost: [Outpost or Entity]
  Entities and Outposts: [Outposts and Entities]

slots:
  sentence:
    about: An effect.
    phrases:
      <clause>: <clause>
      "<costs>: <clause>": {op: activate, costs: [<costs>], then: [<clause>]}
      If <condition>, <clause>: {op: if, condition: <condition>, then: [<clause>]}
      While <condition>, <state>: {op: if, condition: <condition>, then: [<state>]}
      (Whenever|When) <event>, <outcome>: {op: when, event: <event>, then: [<outcome>]}
      Once a turn, <sentence>: {op: once_a_turn, then: [<sentence>]}
      Once a game, <sentence>: {op: once_a_game, then: [<sentence>]}
      At the start of your turn, <outcome>: {op: when, event: {is: start}, then: [<outcome>]}
      At the end of your turn, <outcome>: {op: when, event: {is: end}, then: [<outcome>]}
      <result>, <clause>: {op: if, condition: <result>, then: [<clause>]}
      You win if <condition>: {op: if, condition: <condition>, then: [{op: win}]}
      You win once <condition>: {op: if, condition: <condition>, then: [{op: win}]}
      You win if <condition> at the start of your turn:
        {op: when, event: {is: start_of_turn}, then: [{op: if, condition: <condition>, then: [{op: win}]}]}
      To play ~, <costs>: {op: extra_cost, costs: [<costs>]}
      "[(~|it) (is|becomes)] Bound [to] <card>": {op: bound, card: <card>}
      X is <quantity>: {op: define_x, value: <quantity>}
      <clause>, where X is <quantity>: [{op: define_x, value: <quantity>}, <clause>]
      A deck may hold up to <several> copies of ~: {op: copy_limit, most: <several>}
      A deck may hold any number of copies of ~: {op: copy_limit}
      You begin with <several> cards: {op: starting_hand, amount: <several>}
    idioms:
      "Once a turn, you may <payments> (;|:|to) <clause>": {op: once_a_turn, then: [{op: activate, costs: [<payments>], then: [<clause>]}]}
      "roll a die (:|,|;|and) <result>, <clause>": [{op: roll}, {op: if, condition: <result>, then: [<clause>]}]
      "flip a coin (:|,|;|and) <result>, <clause>": [{op: flip}, {op: if, condition: <result>, then: [<clause>]}]
      <result> [:] <clause>: {op: if, condition: <result>, then: [<clause>]}
      <state> while damaged: {op: if, condition: {damaged: {pick: self}}, then: [<state>]}
      ~ has <signed> <stat> while [it is] (holding|carrying) a Object:
        {op: if, condition: {holding: {pick: self}}, then: [{op: modify, target: {pick: self}, stat: <stat>, amount: <signed>}]}
      as a more cost to play ~, <payments>: {op: extra_cost, costs: [<payments>]}
      deal damage to <target> equal to <quantity>: &equal [{op: define_x, value: <quantity>}, {op: damage, amount: X, target: <target>}]
      deal damage equal to <quantity> to <target>: *equal
      deal damage equal to its ATK to <target>: [{op: define_x, value: {count: {of: own_atk}}}, {op: damage, amount: X, target: <target>}]
      draw cards equal to <quantity>: [{op: define_x, value: <quantity>}, {op: draw, player: you, amount: X}]
      gain Food equal to <quantity>: [{op: define_x, value: <quantity>}, {op: gain_food, player: you, amount: X}]

  outcome:
    about: An effect.
    phrases:
      <clause>: <clause>
      if <condition>, <clause>: {op: if, condition: <condition>, then: [<clause>]}

  clause:
    about: An effect.
    phrases:
      <act>: <act>
      <state>: <state>
      <act>(, then| and) <clause>: [<act>, <clause>]
      <act> for each <thing>: {op: repeat, per: {count: <thing>}, then: [<act>]}
      you may <clause>: {op: may, then: [<clause>]}
      you may <payments> to <clause>: {op: activate, costs: [<payments>], then: [<clause>]}
      <act> <several> times: {op: repeat, times: <several>, then: [<act>]}
      <state> for each <thing>: {op: repeat, per: {count: <thing>}, then: [<state>]}
      <state> and <clause>: [<state>, <clause>]
    idioms:
      <act>, <second:act>, then <clause>: [<act>, <second>, <clause>]
      each player draws <cards> (and|, then) discards <second:cards>:
        [{op: draw, player: all, amount: <cards>}, {op: trash_from_hand, player: all, amount: <second>}]
      each player discards <cards> (and|, then) draws <second:cards>:
        [{op: trash_from_hand, player: all, amount: <cards>}, {op: draw, player: all, amount: <second>}]
      each player discards their hand (and|, then) draws <cards>:
        [{op: trash_from_hand, player: all, amount: all}, {op: draw, player: all, amount: <cards>}]
      <target> has <signed> <stat> and [has|gains] <keyword> [<duration>]:
        - {op: modify, target: <target>, stat: <stat>, amount: <signed>, duration: <duration>}
        - {op: grant, target: {pick: it}, keyword: <keyword>, duration: <duration>}
      <chosen> (;|,) <clause>: [<chosen>, <clause>]

  chosen:
    about: Something that happens once.
    phrases:
      choose <target>: {op: choose, target: <target>}
    idioms:
      target <target>: {op: choose, target: <target>}

  act:
    about: Something that happens once.
    phrases:
      deal <amount> damage to <target>: {op: damage, amount: <amount>, target: <target>}
      Heal [<amount>]: {op: heal, amount: <amount>}
      Heal <amount> from <target>: {op: heal, amount: <amount>, target: <target>}
      Heal <target>: {op: heal, target: <target>}
      Stun <target>: {op: stun, target: <target>}
      Disable <target>: {op: disable, target: <target>}
      Trash <cards> from your hand: {op: trash_from_hand, player: you, amount: <cards>}
      Trash <target>: {op: trash, target: <target>}
      Annihilate <target>: {op: annihilate, target: <target>}
      Clip Out <target>: {op: clip_out, target: <target>}
      Clip In <target>: {op: clip_in, target: <target>}
      return <own> to your hand: {op: return_to_hand, target: <own>}
      return <target> to its player's hand: {op: return_to_hand, target: <target>}
      return it to your hand: {op: return_to_hand, target: {pick: it}}
      draw <cards>: {op: draw, player: you, amount: <cards>}
      <player> draws <cards>: {op: draw, player: <player>, amount: <cards>}
      <player> trashes <cards> from their hand: {op: trash_from_hand, player: <player>, amount: <cards>}
      gain <amount> Food: {op: gain_food, player: you, amount: <amount>}
      <player> gains <amount> Food: {op: gain_food, player: <player>, amount: <amount>}
      Study <amount>: {op: study, amount: <amount>}
      Scavenge [a card]: {op: scavenge, amount: 1}
      Scavenge a <kind>: {op: scavenge, amount: 1, kind: <kind>}
      Scavenge <several> <kinds>: {op: scavenge, amount: <several>, kind: <kinds>}
      Scavenge [a] <card>: {op: scavenge, amount: 1, card: <card>}
      Scavenge <several> cards: {op: scavenge, amount: <several>}
      Explore: {op: explore}
      discard the Active Level: {op: next_level}
      Create <amount> [copies of] <card>: {op: create, amount: <amount>, card: <card>}
      Create [a [copy of]] <card>: {op: create, amount: 1, card: <card>}
      put [a] <card> into play from your <zone>: {op: put_into_play, card: <card>, from: <zone>}
      put a <kind> into play from your <zone>: {op: put_into_play, kind: <kind>, from: <zone>}
      ~ attacks <target>: {op: attack, target: <target>}
      you win: {op: win}
      <chosen>: <chosen>
      give <target> <signed> <stat> [<duration>]: {op: modify, target: <target>, stat: <stat>, amount: <signed>, duration: <duration>}
      give <target> <first:signed> <first-stat:stat> and <signed> <stat> [<duration>]:
        - {op: modify, target: <target>, stat: <first-stat>, amount: <first>, duration: <duration>}
        - {op: modify, target: {pick: it}, stat: <stat>, amount: <signed>, duration: <duration>}
      give <target> <keyword> [<duration>]: {op: grant, target: <target>, keyword: <keyword>, duration: <duration>}
      roll a die: {op: roll}
      flip a coin: {op: flip}
      shuffle <target> into its player's deck: {op: return_to_deck, target: <target>, place: shuffled}
      put <target> on top of its player's deck: {op: return_to_deck, target: <target>, place: top}
      put <target> under its player's deck: {op: return_to_deck, target: <target>, place: bottom}
      take control of <target>: {op: take_control, target: <target>}
      give <target> another Action: {op: give_action, target: <target>}
      set the <stat> of <target> to <number>: {op: set_stat, target: <target>, stat: <stat>, amount: <number>}
      swap the ATK and HP of <target>: {op: swap_stats, target: <target>}
      Create a copy of <target>: {op: copy, target: <target>}
      Trash <cards> from your hand at random: {op: trash_from_hand, player: you, amount: <cards>, at_random: true}
      Trash your hand: {op: trash_from_hand, player: you, amount: all}
      <player> trashes <cards> from their hand at random: {op: trash_from_hand, player: <player>, amount: <cards>, at_random: true}
      <player> trashes their hand: {op: trash_from_hand, player: <player>, amount: all}
      Trash the top <top> of your deck: {op: trash_from_deck, player: you, amount: <top>}
      <player> trashes the top <top> of their deck: {op: trash_from_deck, player: <player>, amount: <top>}
      <player> trashes one of their <kinds>: {op: trash_own, player: <player>, amount: 1, kind: <kinds>}
      lose <amount> Food: {op: lose_food, player: you, amount: <amount>}
      <player> loses <amount> Food: {op: lose_food, player: <player>, amount: <amount>}
      pay <amount> Food: {op: pay_food, amount: <amount>}
      search your deck for a card: {op: search}
      search your deck for a <kind>: {op: search, kind: <kind>}
      search your deck for [a] <card>: {op: search, card: <card>}
      shuffle your deck: {op: shuffle}
    idioms:
      (fully|completely) heal <target>: &heal {op: heal, target: <target>}
      (heal|restore) <target> (fully|completely|to full [HP]): *heal
      (heal|remove) all damage (from|on) <target>: *heal
      <target> is [fully] Healed: *heal
      (heal|regain|restore) [for] <amount> (HP|damage): {op: heal, amount: <amount>}
      sacrifice <own>: {op: trash, target: <own>}
      discard ~: {op: trash, target: {pick: self}}
      <player> sacrifices a <kind>: {op: trash_own, player: <player>, amount: 1, kind: <kind>}
      <player> trashes a <kind> they control: {op: trash_own, player: <player>, amount: 1, kind: <kind>}
      discard <cards> [from your hand]: {op: trash_from_hand, player: you, amount: <cards>}
      discard <cards> [from your hand] at random: {op: trash_from_hand, player: you, amount: <cards>, at_random: true}
      discard a random card: {op: trash_from_hand, player: you, amount: 1, at_random: true}
      discard your [whole|entire] hand: {op: trash_from_hand, player: you, amount: all}
      <player> (discards|must discard) <cards> [from their hand]: {op: trash_from_hand, player: <player>, amount: <cards>}
      <player> discards <cards> [from their hand] at random: {op: trash_from_hand, player: <player>, amount: <cards>, at_random: true}
      <player> discards a random card: {op: trash_from_hand, player: <player>, amount: 1, at_random: true}
      <player> discards their [whole|entire] hand: {op: trash_from_hand, player: <player>, amount: all}
      mill <cards>: {op: trash_from_deck, player: you, amount: <cards>}
      <player> mills <cards>: {op: trash_from_deck, player: <player>, amount: <cards>}
      (put|send) the top <top> of your deck (into|to) your Trash: {op: trash_from_deck, player: you, amount: <top>}
      <player> (puts|sends) the top <top> of their deck (into|to) their Trash: {op: trash_from_deck, player: <player>, amount: <top>}
      Trash the top <top> of a opposing deck: {op: trash_from_deck, player: chosen_opponent, amount: <top>}
      draw <number>: {op: draw, player: you, amount: <number>}
      draw (1 more|another) card: {op: draw, player: you, amount: 1}
      gain <amount> more Food: {op: gain_food, player: you, amount: <amount>}
      gain (a|+ 1) Food: {op: gain_food, player: you, amount: 1}
      (return|add|put|take) a card (from|in) your Trash (to|into) your hand: {op: scavenge, amount: 1}
      (return|add|put|take) a <kind> (from|in) your Trash (to|into) your hand: &scavenge {op: scavenge, amount: 1, kind: <kind>}
      (choose|target) a <kind> in your Trash (;|and|,) (return|add|put) it (to|into) your hand: *scavenge
      Scavenge a <kind> from your Trash: *scavenge
      (return|add|put|take) <several> <kinds> from your Trash (to|into) your hand: {op: scavenge, amount: <several>, kind: <kinds>}
      (return|add|put|take) <several> cards from your Trash (to|into) your hand: {op: scavenge, amount: <several>}
      (choose|target) a <kind> in your <zone> (;|and|,) (put it into play|Create it): {op: put_into_play, kind: <kind>, from: <zone>}
      put a <kind> from your <zone> into play: {op: put_into_play, kind: <kind>, from: <zone>}
      (add|put|take) a <kind> from your deck (to|into) your hand: &search {op: search, kind: <kind>}
      search your deck for a <kind> [, reveal it] (,|and|, and) (put|add) it (into|to) your hand: *search
      (add|put|take) [a] <card> from your deck (to|into) your hand: &named {op: search, card: <card>}
      search your deck for [a] <card> [, reveal it] (,|and|, and) (put|add) it (into|to) your hand: *named
      search your deck for a card (,|and|, and) (put|add) it (into|to) your hand: {op: search}
      search your deck for a <kind> (and|, and) put it into play: {op: put_into_play, kind: <kind>, from: deck}
      shuffle [your deck afterwards]: {op: shuffle}
      return <target> to (their player's|their owners'|the) hand: {op: return_to_hand, target: <target>}
      bounce <target>: {op: return_to_hand, target: <target>}
      put <target> (on|at) the bottom of its player's deck: {op: return_to_deck, target: <target>, place: bottom}
      (gain control of|steal) <target>: {op: take_control, target: <target>}
      (untap|ready|refresh) <target>: &again {op: give_action, target: <target>}
      <target> (may (attack|act) again|gains (another|1 more) Action) [this turn]: *again
      (switch|exchange) the ATK and HP of <target>: {op: swap_stats, target: <target>}
      Create <amount> <card> (token|tokens): {op: create, amount: <amount>, card: <card>}
      Create a <card> token: {op: create, amount: 1, card: <card>}
      (change|discard) the Active Level: {op: next_level}
      (go|move|advance) to the next Level: {op: next_level}
      send <target> to the Trash: {op: trash, target: <target>}
      discard <number>: {op: trash_from_hand, player: you, amount: <number>}
      (you win the game|win the game): {op: win}

  state:
    about: Something that holds for a time.
    phrases:
      <target> (has|have) <signed> <stat> [<duration>]:
        {op: modify, target: <target>, stat: <stat>, amount: <signed>, duration: <duration>}
      <target> (has|have) <first:signed> <first-stat:stat> and <signed> <stat> [<duration>]:
        - {op: modify, target: <target>, stat: <first-stat>, amount: <first>, duration: <duration>}
        - {op: modify, target: {pick: it}, stat: <stat>, amount: <signed>, duration: <duration>}
      <target> (has|have) <keyword> [<duration>]: {op: grant, target: <target>, keyword: <keyword>, duration: <duration>}
      "[<side>] <kinds> cost <number> <change> Food":
        {op: modify_cost, side: <side>, kind: <kinds>, amount: <number>, change: <change>}
      <target> cannot <deed> [<duration>]: {op: forbid, target: <target>, deed: <deed>, duration: <duration>}
      <target> (takes|take) <number> less damage [<duration>]: {op: protect, target: <target>, amount: <number>, duration: <duration>}
      opposing Entities must attack <target> first: {op: guard, target: <target>}
      <players> cannot <player-deed>: {op: forbid_player, player: <players>, deed: <player-deed>}
    idioms:
      "[<side>] <kinds> cost <number> <change>": {op: modify_cost, side: <side>, kind: <kinds>, amount: <number>, change: <change>}
      <kinds> you play cost <number> <change> [Food]: {op: modify_cost, side: yours, kind: <kinds>, amount: <number>, change: <change>}
      <target> gains <number> <stat> [<duration>]: &gains {op: modify, target: <target>, stat: <stat>, amount: <number>, duration: <duration>}
      <target> has <number> more <stat> [<duration>]: *gains
      <target> (takes|take) no damage [<duration>]: &unhurt {op: forbid, target: <target>, deed: be_damaged, duration: <duration>}
      <target> (is immune to damage|is immune|is invulnerable|cannot take damage) [<duration>]: *unhurt
      prevent all damage [that would be dealt|dealt] to <target> [<duration>]: *unhurt
      <target> is immune to (Stun|being Stunned|Stuns): {op: forbid, target: <target>, deed: be_stunned}
      <target> is immune to (Disable|being Disabled): {op: forbid, target: <target>, deed: be_disabled}
      <target> (is|has) indestructible: {op: forbid, target: <target>, deed: be_trashed}
      <target> cannot <deed> or <second:deed>:
        [{op: forbid, target: <target>, deed: <deed>}, {op: forbid, target: <target>, deed: <second>}]
      <target> cannot be Stunned or Disabled:
        [{op: forbid, target: <target>, deed: be_stunned}, {op: forbid, target: <target>, deed: be_disabled}]
      <target> takes <number> less damage from (all sources|each source): &armor {op: protect, target: <target>, amount: <number>}
      "[all] damage [dealt] to <target> is reduced by <number>": *armor
      reduce [all] damage [dealt] to <target> by <number>: *armor
      prevent the next damage [that would be] dealt to <target>: {op: grant, target: <target>, keyword: {id: shield, value: 1}}
      (nobody|no Entity) can attack: {op: forbid, target: {pick: all, kind: entity}, deed: attack}
      (Taunt|~ has Taunt): {op: guard, target: {pick: self}}
      opposing Entities must attack <target> if able: {op: guard, target: <target>}

  deed:
    about: >-
      What a card can be stopped from doing or undergoing. `be_chosen` is by an opponent's effect, and `be_trashed` by
      any effect.
    phrases:
      attack: attack
      attack Outposts: attack_outposts
      be attacked: be_attacked
      be damaged: be_damaged
      be Healed: be_healed
      be Stunned: be_stunned
      be Disabled: be_disabled
      be trashed by effects: be_trashed
      be chosen by opponents: be_chosen
    idioms:
      (heal|regain HP): be_healed
      be trashed by card effects: be_trashed
      be (targeted by|the target of) (opponents|a opponent|opposing [card] (effects|abilities)): be_chosen

  players:
    about: Which players.
    phrases: {you: you, players: all, opponents: opponents}
    idioms: {(a|each) opponent: opponents}

  player-deed:
    about: What a player can be stopped from doing.
    phrases: {Stash: stash, Explore: explore, Scavenge: scavenge, play Phenomena: play_phenomena, play Objects: play_objects}

  top:
    about: A number of cards.
    phrases: {card: 1, <several> cards: <several>}

  result:
    about: >-
      What the ability has done so far. `roll` is the range that the die must be in, and `coin` the side that must show.
      `did` asks whether the last effect happened, and `otherwise` whether the last condition, or each about a die, failed.
    phrases:
      on a <number>: {roll: [<number>, <number>]}
      on a <number> or more: {roll: [<number>, 6]}
      on a <number> or less: {roll: [1, <number>]}
      on a <low:number> to <number>: {roll: [<low>, <number>]}
      on heads: {coin: heads}
      on tails: {coin: tails}
      if you do: {did: true}
      otherwise: {otherwise: true}

  own:
    about: As `target`.
    phrases:
      "~": {pick: self}
      this <kind>: {pick: self}
      its holder: {pick: holder}
      one of your <kinds> [<limit>]: {pick: chosen, side: yours, kind: <kinds>, limit: <limit>}
      one of your other <kinds>: {pick: chosen, side: yours, kind: <kinds>, other: true}
      each of your <kinds>: {pick: all, side: yours, kind: <kinds>}
    idioms:
      it: {pick: it}
      a <kind>: {pick: chosen, side: yours, kind: <kind>}
      another <kind> [you control]: {pick: chosen, side: yours, kind: <kind>, other: true}

  target:
    about: >-
      The cards in play that an effect touches. `pick` is `chosen` (by the card's player), `random`, `all`, `self`,
      `holder`, `rival` (in the attack that set the ability off), or `it` (the card that the last target or event was about). `side`, `kind`, `card`, `other`, `damaged`
      and `limit` narrow the choice, and then `highest` or `lowest` keeps those with the most or least of a stat. `count`
      cards are chosen, or one; with `up_to`, the player may stop sooner.
    phrases:
      (~|this <kind>): {pick: self}
      its holder: {pick: holder}
      it: {pick: it}
      a [<opposing>] <kind> [<limit>]: {pick: chosen, side: <opposing>, kind: <kind>, limit: <limit>}
      a random [<opposing>] <kind>: {pick: random, side: <opposing>, kind: <kind>}
      one of your <kinds> [<limit>]: {pick: chosen, side: yours, kind: <kinds>, limit: <limit>}
      one of your other <kinds>: {pick: chosen, side: yours, kind: <kinds>, other: true}
      each [<opposing>] <kind> [<limit>]: {pick: all, side: <opposing>, kind: <kind>, limit: <limit>}
      each other <kind>: {pick: all, kind: <kind>, other: true}
      each of your <kinds>: {pick: all, side: yours, kind: <kinds>}
      "[<side>] <kinds> [<limit>]": {pick: all, side: <side>, kind: <kinds>, limit: <limit>}
      your other <kinds>: {pick: all, side: yours, kind: <kinds>, other: true}
      the other card in the fight: {pick: rival}
      each copy of <card> you control: {pick: all, side: yours, card: <card>}
      each copy of <card>: {pick: all, card: <card>}
      another <kind>: {pick: chosen, kind: <kind>, other: true}
      each of your other <kinds>: {pick: all, side: yours, kind: <kinds>, other: true}
      a random one of your <kinds>: {pick: random, side: yours, kind: <kinds>}
      a damaged [<opposing>] <kind>: {pick: chosen, side: <opposing>, kind: <kind>, damaged: true}
      one of your damaged <kinds>: {pick: chosen, side: yours, kind: <kinds>, damaged: true}
      each damaged [<opposing>] <kind>: {pick: all, side: <opposing>, kind: <kind>, damaged: true}
      the [<opposing>] <kind> with the highest <rank>: {pick: chosen, side: <opposing>, kind: <kind>, highest: <rank>}
      the [<opposing>] <kind> with the lowest <rank>: {pick: chosen, side: <opposing>, kind: <kind>, lowest: <rank>}
      <several> [<opposing>] <kinds>: {pick: chosen, side: <opposing>, kind: <kinds>, count: <several>}
      up to <several> [<opposing>] <kinds>: {pick: chosen, side: <opposing>, kind: <kinds>, count: <several>, up_to: true}
    idioms:
      itself: {pick: self}
      a target: {pick: chosen, kind: [entity, outpost]}
      each enemy: {pick: all, side: opposing, kind: entity}
      (all enemies|enemies): {pick: all, side: opposing, kind: [entity, outpost]}
      an ally: {pick: chosen, side: yours, kind: entity}
      (the (defending|attacking|attacked) Entity|the (defender|attacker)): {pick: rival}
      "[all] [<opposing>] Objects and Outposts": {pick: all, side: <opposing>, kind: [object, outpost]}
      (your <card>|each <card> you control|each friendly <card>): {pick: all, side: yours, card: <card>}
      (all <card>|all copies of <card>): {pick: all, card: <card>}
      (that <kind>|them): {pick: it}
      another (friendly <kind>|<kind> you control): {pick: chosen, side: yours, kind: <kind>, other: true}
      a random friendly <kind>: {pick: random, side: yours, kind: <kind>}
      a damaged friendly <kind>: {pick: chosen, side: yours, kind: <kind>, damaged: true}
      each friendly <kind> <limit>: {pick: all, side: yours, kind: <kind>, limit: <limit>}
      "[all] [<opposing>] Entities and Outposts": {pick: all, side: <opposing>, kind: [entity, outpost]}
      each [<opposing>] Entity and Outpost: {pick: all, side: <opposing>, kind: [entity, outpost]}
      (the|a) strongest [<opposing>] <kind>: {pick: chosen, side: <opposing>, kind: <kind>, highest: atk}
      (the|a) weakest [<opposing>] <kind>: {pick: chosen, side: <opposing>, kind: <kind>, lowest: atk}
      (a|the) weakest [<opposing>] <kind>: {pick: chosen, side: <opposing>, kind: <kind>, lowest: hp}
      the highest <rank> [<opposing>] <kind>: {pick: chosen, side: <opposing>, kind: <kind>, highest: <rank>}
      the lowest <rank> [<opposing>] <kind>: {pick: chosen, side: <opposing>, kind: <kind>, lowest: <rank>}
      a [<opposing>] <kind> with the highest <rank>: {pick: chosen, side: <opposing>, kind: <kind>, highest: <rank>}
      a [<opposing>] <kind> with the lowest <rank>: {pick: chosen, side: <opposing>, kind: <kind>, lowest: <rank>}

  rank:
    about: A field of the target's. `hp` is what is left of it.
    phrases: {<stat>: <stat>, cost: cost}

  limit:
    about: A bound on a number of the target's.
    phrases:
      with <number> or less <stat>: {stat: <stat>, at_most: <number>}
      with <number> or more <stat>: {stat: <stat>, at_least: <number>}
      that costs <amount> or less: {stat: cost, at_most: <amount>}
      that costs <number> or more: {stat: cost, at_least: <number>}
    idioms:
      that costs <amount> (or less Food|Food or less): {stat: cost, at_most: <amount>}

  opposing:
    about: Whose cards.
    phrases: {opposing: opposing}

  side:
    about: Whose cards.
    phrases: {your: yours, opposing: opposing}

  kind:
    about: A card type's id; or `consumable` or `neutral-entity` for cards with that keyword; or a list of any of them.
    phrases:
      Entity: entity
      Object: object
      Outpost: outpost
      Phenomenon: phenomenon
      Level: level
      G.O.I.: goi
      Consumable: consumable
      Neutral Entity: neutral-entity
      Entity or Outpost: [entity, outpost]
      Object or Outpost: [object, outpost]
      Entity or Object: [entity, object]
    idioms:
      Entity card: entity
      Object card: object
      Outpost card: outpost
      Phenomenon card: phenomenon

  kinds:
    about: As `kind`.
    phrases:
      Entities: entity
      Objects: object
      Outposts: outpost
      Phenomena: phenomenon
      Levels: level
      Consumables: consumable
      Neutral Entities: neutral-entity

  amount:
    about: A number, or X.
    phrases: {<number>: <number>, X: X}

  cards:
    about: A number of cards, or X.
    phrases: {a card: 1, <several> cards: <several>, X cards: X}

  player:
    about: Which players. `its_player` has the card that the last target or event was about.
    phrases: {each player: all, each opponent: opponents, an opponent: chosen_opponent, its player: its_player, a player: chosen}
    idioms: {both players: all}

  stat:
    about: A field of the target's.
    phrases: {ATK: atk, HP: hp, CC: cc}

  change:
    about: Which way a number moves.
    phrases: {more: more, less: less}

  keyword:
    about: A keyword, as in a card's list.
    phrases:
      Shield <number>: {id: shield, value: <number>}
      Pacifist: {id: pacifist}

  duration:
    about: When a change ends.
    phrases:
      (until end of turn|this turn): end_of_turn
      until your next turn: your_next_turn

  zone:
    about: One of the card's player's zones.
    phrases: {hand: hand, deck: deck, Trash: trash, Stash: stash}

  costs:
    about: Something to pay. `pay` says what.
    phrases:
      <cost>: <cost>
      <cost>(,| and) <costs>: [<cost>, <costs>]

  cost:
    about: Something to pay. `pay` says what.
    phrases:
      Action: {pay: action}
      "[pay] <amount> Food": {pay: food, amount: <amount>}
      Food: {pay: food, amount: 1}
      Trash <cards> from your hand: {pay: cards, amount: <cards>}
      Trash <target>: {pay: trash, target: <target>}
    idioms:
      <payment>: <payment>
      (tap|exhaust) [~]: {pay: action}

  payments:
    about: Something to pay. `pay` says what.
    phrases:
      <payment>: <payment>
      <payment> and <payments>: [<payment>, <payments>]

  payment:
    about: Something to pay. `pay` says what.
    phrases:
      pay <amount> Food: {pay: food, amount: <amount>}
      Trash <cards> from your hand: {pay: cards, amount: <cards>}
      Trash <own>: {pay: trash, target: <own>}
    idioms:
      discard <cards> [from your hand]: {pay: cards, amount: <cards>}
      (sacrifice|tribute) <own>: {pay: trash, target: <own>}
      discard ~: {pay: trash, target: {pick: self}}

  thing:
    about: What is counted, for the card's player. `of` is `in_play` (with `side`, `kind` and `other`) a zone, `opponents` or `own_objects`.
    phrases:
      <kind> you control: {of: in_play, side: yours, kind: <kind>}
      opposing <kind>: {of: in_play, side: opposing, kind: <kind>}
      card in your <zone>: {of: <zone>}
      Object that ~ holds: {of: own_objects}
      opponent you have: {of: opponents}
      <kind> in play: {of: in_play, kind: <kind>}
      other <kind> you control: {of: in_play, side: yours, kind: <kind>, other: true}
    idioms:
      Object ([that] (it|~) (holds|carries|is holding|is carrying)|(attached|equipped) to (it|~)): {of: own_objects}
      of your <kinds>: {of: in_play, side: yours, kind: <kinds>}
      friendly <kind>: {of: in_play, side: yours, kind: <kind>}

  things:
    about: As `thing`.
    phrases:
      <kinds> you control: {of: in_play, side: yours, kind: <kinds>}
      opposing <kinds>: {of: in_play, side: opposing, kind: <kinds>}
      cards in your <zone>: {of: <zone>}

  quantity:
    about: A number that the game's state gives.
    phrases:
      the number of <things>: {count: <things>}
      the ATK of ~: {count: {of: own_atk}}
      the number of the Active Level: {count: {of: level_number}}

  condition:
    about: >-
      Something true or false. With `count`, it holds when that number is within `at_least` and `at_most`.
      `explorations` and `cards_trashed` count what the player has done in the whole game. So does `trophies`: of the
      cards that they have trashed, the most that were played by any one opponent. `held` counts their attached Objects.
    phrases:
      you control a <kind>: {count: {of: in_play, side: yours, kind: <kind>}, at_least: 1}
      you control no <kinds>: {count: {of: in_play, side: yours, kind: <kinds>}, at_most: 0}
      you control <several> or more <kinds>: {count: {of: in_play, side: yours, kind: <kinds>}, at_least: <several>}
      you have <several> or more cards in your <zone>: {count: {of: <zone>}, at_least: <several>}
      you have no cards in your <zone>: {count: {of: <zone>}, at_most: 0}
      you have <several> or more opponents: {count: {of: opponents}, at_least: <several>}
      you have Explored <several> times: {count: {of: explorations}, at_least: <several>}
      you have trashed <several> opposing <kinds>: {count: {of: cards_trashed, side: opposing, kind: <kinds>}, at_least: <several>}
      you have trashed <several> <kinds> that one opponent played: {count: {of: trophies, kind: <kinds>}, at_least: <several>}
      your Entities hold <several> or more Objects: {count: {of: held, kind: object}, at_least: <several>}
      <card> is the Active Level: {active_level: <card>}
      you control another <kind>: {count: {of: in_play, side: yours, kind: <kind>, other: true}, at_least: 1}
      you control no other <kinds>: {count: {of: in_play, side: yours, kind: <kinds>, other: true}, at_most: 0}
      there is an opposing <kind>: {count: {of: in_play, side: opposing, kind: <kind>}, at_least: 1}
      there are no opposing <kinds>: {count: {of: in_play, side: opposing, kind: <kinds>}, at_most: 0}
      you have <number> or fewer cards in your <zone>: {count: {of: <zone>}, at_most: <number>}
      ~ has damage on it: {damaged: {pick: self}}
      ~ holds an Object: {holding: {pick: self}}
    idioms:
      you have <number> or less cards in your <zone>: {count: {of: <zone>}, at_most: <number>}
      your <zone> is empty: {count: {of: <zone>}, at_most: 0}
      you (have|control) a <kind> in play: {count: {of: in_play, side: yours, kind: <kind>}, at_least: 1}
      you do not control a <kind>: {count: {of: in_play, side: yours, kind: <kind>}, at_most: 0}
      a opponent controls a <kind>: {count: {of: in_play, side: opposing, kind: <kind>}, at_least: 1}
      your opponent controls no <kinds>: {count: {of: in_play, side: opposing, kind: <kinds>}, at_most: 0}
      ~ is your only <kind>: {count: {of: in_play, side: yours, kind: <kind>, other: true}, at_most: 0}
      (the Active Level is|you are (in|on)) <card>: {active_level: <card>}
      ~ is damaged: {damaged: {pick: self}}
      (~|this Entity) (is (holding|carrying)|carries|has|holds) a Object: {holding: {pick: self}}

  event:
    about: Something that happens in play. `is` says what, and `who` to which cards.
    phrases:
      <target> attacks: {is: attack, who: <target>}
      <target> is damaged: {is: damaged, who: <target>}
      <target> is trashed: {is: trashed, who: <target>}
      you play a <kind>: {is: play, kind: <kind>}
      you Explore: {is: explore}
      the Active Level changes: {is: level_change}
      <target> enters play: {is: arrival, who: <target>}
      ~ leaves play: {is: departure, who: {pick: self}}
      <target> trashes an Entity: {is: finishes, who: <target>}
      <target> is attacked: {is: attacked, who: <target>}
      <target> trashes an Entity in a fight: {is: wins_fight, who: <target>}
      an opponent plays a <kind>: {is: opponent_plays, kind: <kind>}
      you draw a card: {is: draw}
      you Stash a card: {is: stash}
    idioms:
      this <kind> leaves play: {is: departure, who: {pick: self}}
      <target> trashes (a|another) Entity (in (combat|battle)|by battle): {is: wins_fight, who: <target>}
      <target> trashes another Entity: {is: finishes, who: <target>}
      you Stash: {is: stash}
