# yaml-language-server: $schema=../../schema/phrasebook.schema.json
ops:
  if: Applies `then` only while `condition` holds.
  may: The card's player chooses whether `then` happens.
  activate: The card's player may pay every one of `costs` in their turn, and `then` happens.
  when: Each time that `event` happens, `then` happens.
  repeat: Applies `then` once for each thing that `per` counts.
  once_a_turn: Allows `then` no more than once in each turn.
  damage: Deals `amount` damage to `target`.
  heal: Removes `amount` damage from `target`, or all of it if there is no amount. With no target, it Heals this card, or an Object's holder.
  stun: Stuns `target`.
  disable: Disables `target`.
  trash: Trashes `target`.
  annihilate: Annihilates `target`.
  clip_out: Clips `target` Out.
  clip_in: Clips `target` In.
  return_to_hand: Returns `target` to its player's hand.
  modify: >-
    Changes `stat` of `target` by `amount`, for `duration`. With none, it lasts as long as this text applies or, in
    text that happens once, until the target leaves play.
  grant: Gives `target` the keyword `keyword`, for `duration`. With none, it lasts as a `modify` would.
  modify_cost: Changes the Food cost of cards of `kind` by `amount`, `more` or `less` as `change` says, for `side` or for everyone. No cost falls below 0.
  draw: Makes `player` draw `amount` cards.
  trash_from_hand: Makes `player` choose `amount` cards of their hand and trash them.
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

synonyms:
  Trash: [destroy, discard, kill, sacrifice]
  trashes: [destroys, discards]
  Annihilate: [exile, banish]
  Scavenge: [retrieve, salvage]
  Create: [summon, spawn]
  Entity: [creature, monster, minion, unit]
  Entities: [creatures, monsters, minions, units]
  Object: [item]
  ATK: [power, attack]
  HP: [health]
  has: [gets, gains]
  have: [get, gain]
  player's: [owner's, controller's]
  holder: [bearer, carrier, wielder]

slots:
  sentence:
    about: An effect.
    phrases:
      <clause>: <clause>
      "<costs>: <clause>": {op: activate, costs: [<costs>], then: [<clause>]}
      If <condition>, <clause>: {op: if, condition: <condition>, then: [<clause>]}
      While <condition>, <state>: {op: if, condition: <condition>, then: [<state>]}
      (Whenever|When) <event>, <clause>: {op: when, event: <event>, then: [<clause>]}
      Once a turn, <sentence>: {op: once_a_turn, then: [<sentence>]}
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

  clause:
    about: An effect.
    phrases:
      <act>: <act>
      <state>: <state>
      <act>(, then| and) <clause>: [<act>, <clause>]
      <act> for each <thing>: {op: repeat, per: {count: <thing>}, then: [<act>]}
      you may <clause>: {op: may, then: [<clause>]}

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
      return <target> to (its player's|your) hand: {op: return_to_hand, target: <target>}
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

  state:
    about: Something that holds for a time.
    phrases:
      <target> (has|have) <signed> <stat> [<duration>]:
        {op: modify, target: <target>, stat: <stat>, amount: <signed>, duration: <duration>}
      <target> (has|have) <first:signed> <first-stat:stat> and <signed> <stat> [<duration>]:
        - {op: modify, target: <target>, stat: <first-stat>, amount: <first>, duration: <duration>}
        - {op: modify, target: <target>, stat: <stat>, amount: <signed>, duration: <duration>}
      <target> (has|have) <keyword> [<duration>]: {op: grant, target: <target>, keyword: <keyword>, duration: <duration>}
      "[<side>] <kinds> cost <number> <change> Food":
        {op: modify_cost, side: <side>, kind: <kinds>, amount: <number>, change: <change>}

  target:
    about: >-
      The cards in play that an effect touches. `pick` is `chosen` (by the card's player), `random`, `all`, `self`,
      `holder`, or `it` (the card that the last target or event was about). `side`, `kind` and `limit` narrow the choice.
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

  limit:
    about: A bound on a number of the target's.
    phrases:
      with <number> or less <stat>: {stat: <stat>, at_most: <number>}
      with <number> or more <stat>: {stat: <stat>, at_least: <number>}
      that costs <amount> or less: {stat: cost, at_most: <amount>}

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
    about: Which players.
    phrases: {each player: all, each opponent: opponents, an opponent: chosen_opponent}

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

  thing:
    about: What is counted, for the card's player. `of` is `in_play` (with `side` and `kind`) or a zone.
    phrases:
      <kind> you control: {of: in_play, side: yours, kind: <kind>}
      opposing <kind>: {of: in_play, side: opposing, kind: <kind>}
      card in your <zone>: {of: <zone>}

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
      you have Explored <several> times: {count: {of: explorations}, at_least: <several>}
      you have trashed <several> opposing <kinds>: {count: {of: cards_trashed, side: opposing, kind: <kinds>}, at_least: <several>}
      you have trashed <several> <kinds> that one opponent played: {count: {of: trophies, kind: <kinds>}, at_least: <several>}
      your Entities hold <several> or more Objects: {count: {of: held, kind: object}, at_least: <several>}
      <card> is the Active Level: {active_level: <card>}

  event:
    about: Something that happens in play. `is` says what, and `who` to which cards.
    phrases:
      <target> attacks: {is: attack, who: <target>}
      <target> is damaged: {is: damaged, who: <target>}
      <target> is trashed: {is: trashed, who: <target>}
      you play a <kind>: {is: play, kind: <kind>}
      you Explore: {is: explore}
      the Active Level changes: {is: level_change}
