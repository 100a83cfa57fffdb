# yaml-language-server: $schema=../../schema/rules.schema.json
terms:
  - Entity
  - Entities
  - Object
  - Objects
  - Outpost
  - Outposts
  - Phenomenon
  - Phenomena
  - Level
  - Levels
  - Active Level
  - Level Deck
  - Encounter
  - Food
  - Stash
  - Action
  - Actions
  - ATK
  - HP
  - CC
  - G.O.I.

words: [Backrooms, noclip]

avoid:
  power: ATK
  health: HP
  discard: {use: Trash, unless: [Level]}
  destroy: Trash
  graveyard: Trash
  exile: Annihilate
  creature: Entity
  enemy: opposing

rules:
  undefined-x:
    reason: The text uses X, and nothing says what X is. It comes from an X cost, or from a sentence such as "X is the number of cards in your Stash."
    each: (words | selectattr('text', 'eq', 'X') | list)[:1]
    let: {xs: "words | selectattr('text', 'eq', 'X') | list"}
    when: >-
      cost != 'X' and not xs | selectattr('next', 'in', ['is', 'equals', '=', 'be']) | list
      and not xs | selectattr('previous', 'in', ['pay', 'number', 'choose']) | list
      and not effects | selectattr('costs') | map(attribute='costs') | sum(start=[]) | selectattr('amount', 'eq', 'X') | list
    unsure: xs | rejectattr('understood') | list
    message: the text uses X, and nothing says what X is
    hint: "write `cost: X`, or add a sentence such as: X is the number of Objects you control."
    flags:
      - {type: phenomenon, cost: 2, abilities: [{text: Draw X cards.}]}
    allows:
      - {type: phenomenon, cost: X, abilities: [{text: Draw X cards.}]}
      - {type: phenomenon, cost: 2, abilities: [{text: "Draw X cards, where X is the number of Objects you control."}]}
      - {type: phenomenon, cost: 2, abilities: [{text: Choose a number X. Draw X cards.}]}
      - {type: entity, cost: 2, abilities: [{text: "X {food}: Study X."}]}

  unused-x:
    reason: The card costs X, or says what X is, and nothing depends on X. Nobody would pay more than 0.
    when: >-
      (cost == 'X' or effects | selectattr('op', 'eq', 'define_x') | list)
      and not words | selectattr('text', 'eq', 'X') | rejectattr('next', 'eq', 'is') | list
      and not words | selectattr('text', 'in', ['spent', 'paid']) | list
    unsure: words | rejectattr('understood') | list
    at: "{{ 'cost' if cost == 'X' else 'abilities' }}"
    message: nothing on this card depends on X
    hint: use X in the text, as in "Draw X cards.", or use a number instead
    flags:
      - {type: phenomenon, cost: X, abilities: [{text: Draw 2 cards.}]}
      - {type: phenomenon, cost: 1, abilities: [{text: X is the number of Objects you control. Draw 2 cards.}]}
    allows:
      - {type: phenomenon, cost: X, abilities: [{text: Draw X cards.}]}
      - {type: phenomenon, cost: X, abilities: [{text: Draw a card for each Food spent on this.}]}

  unplayable-card:
    reason: A card that costs ?, or exists only to be Created, cannot be played from the hand, and no other card puts it into play.
    when: >-
      (cost == '?' or created_only)
      and not all_effects | selectattr('card', 'eq', id) | rejectattr('source', 'eq', id) | list
      and not all_effects | selectattr('cards') | selectattr('cards', 'has', id) | rejectattr('source', 'eq', id) | selectattr('text', 'has', 'play') | list
      and not all_effects | selectattr('cards') | selectattr('cards', 'has', id) | rejectattr('source', 'eq', id) | selectattr('text', 'has', 'Create') | list
      and (created_only or not all_effects | selectattr('op', 'eq', 'put_into_play') | selectattr('kind', 'in', [type] + (keywords or [])) | rejectattr('source', 'eq', id) | list)
      and not words | rejectattr('understood') | selectattr('text', 'eq', 'play') | list
    unsure: all_effects | selectattr('cards') | selectattr('cards', 'has', id) | list or words | rejectattr('understood') | list
    at: "{{ 'cost' if cost == '?' else 'created_only' }}"
    message: nothing can put {{ name }} into play
    hint: "give it a cost, or have another card say: Create 1 [[{{ name }}]]."
    flags:
      - {type: entity, cost: "?"}
      - {type: entity, name: Moth, cost: "?", with: [{type: level, encounter: "Look at each [[Moth]]."}]}
      - {type: entity, name: Moth, cost: "?", abilities: [{text: "Create 1 [[Moth]]."}]}
    allows:
      - {type: entity, name: Moth, cost: "?", with: [{type: level, encounter: "Create 2 [[Moth]]."}]}
      - {type: entity, cost: "?", with: [{type: phenomenon, abilities: [{text: Put an Entity into play from your hand.}]}]}

  unreachable-cost:
    reason: A cost is more Food than a player can ever have. That is a full Stash, and what a deck's three copies of every card that gains Food can add.
    # The card's own cost, and then each effect that has costs.
    each: &costs "[none] + effects | selectattr('costs') | list"
    let: &food
      food: it.costs | selectattr('pay', 'eq', 'food') | map(attribute='amount') | select('number') | sum if it else cost
      is_high: food is number and food > data.stash_limit
      most: is_high and data.stash_limit + 3 * all_effects | selectattr('op', 'eq', 'gain_food') | map(attribute='amount') | select('number') | sum
    when: is_high and food > most
    at: &cost "{{ 'cost' if not it }}"
    message: no player can ever have {{ food }} Food
    hint: a full Stash gives {{ data.stash_limit }}, so make it cost that or less
    flags:
      - {type: entity, cost: 11}
      - {type: entity, cost: 1, abilities: [{text: "12 {food}: Draw a card."}]}
    allows:
      - {type: entity, cost: 10}
      - {type: entity, cost: 11, with: [{type: phenomenon, abilities: [{text: Gain 2 Food.}]}]}

  cost-above-stash:
    reason: A cost is more Food than a full Stash gives, so it can be paid only with the help of other cards.
    severity: warning
    each: *costs
    let: *food
    when: is_high and food <= most
    at: *cost
    message: "{{ food }} Food is more than the {{ data.stash_limit }} that a full Stash gives"
    hint: lower the cost; or, if it is meant to need cards that gain Food, waive this
    flags:
      - {type: entity, cost: 11, with: [{type: phenomenon, abilities: [{text: Gain 2 Food.}]}]}
    allows:
      - {type: entity, cost: 10}

  create-wrong-type:
    reason: An effect Creates, or puts into play, a card that cannot be in play. Only Entities, Objects and Outposts can.
    each: effects | selectattr('op', 'in', ['create', 'put_into_play'])
    when: (by_id[it.card].type or it.kind) in ['level', 'goi', 'phenomenon']
    message: "{{ by_id[it.card].name or 'a card of that type' }} cannot be put into play"
    hint: name an Entity, an Object or an Outpost
    flags:
      - {type: phenomenon, abilities: [{text: "Create 1 [[Level 9]]."}], with: [{type: level, name: Level 9}]}
      - {type: phenomenon, abilities: [{text: Put a Level into play from your hand.}]}
    allows:
      - {type: phenomenon, abilities: [{text: "Create 1 [[Moth]]."}], with: [{type: entity, name: Moth}]}

  bound-to-non-level:
    reason: A card is Bound to something that is not a Level, so it would always be Clipped Out.
    each: (keywords or []) + effects
    when: (it == 'bound' or it.op == 'bound') and by_id[it.value or it.card].type | default('level') != 'level'
    at: "{{ 'keywords.' ~ index if it == 'bound' }}"
    message: "{{ by_id[it.value or it.card].name }} is not a Level"
    hint: name a Level, as in `Bound Level 1`
    flags:
      - {type: entity, keywords: [Bound Moth], with: [{type: entity, name: Moth}]}
      - {type: entity, abilities: [{text: "Bound to [[Moth]]."}], with: [{type: entity, name: Moth}]}
    allows:
      - {type: entity, keywords: [Bound Level 9], with: [{type: level, name: Level 9}]}

  scavenge-wrong-type:
    reason: An effect Scavenges a kind of card that is never in a player's Trash.
    each: effects | selectattr('op', 'eq', 'scavenge')
    when: (by_id[it.card].type or it.kind) in ['level', 'goi', 'neutral-entity']
    message: no such card is ever in a player's Trash
    hint: Scavenge an Entity, an Object, an Outpost or a Phenomenon
    flags:
      - {type: phenomenon, abilities: [{text: Scavenge a Level.}]}
      - {type: phenomenon, abilities: [{text: "Scavenge [[Level 9]]."}], with: [{type: level, name: Level 9}]}
    allows:
      - {type: phenomenon, abilities: [{text: Scavenge a Phenomenon.}]}

  impossible-target:
    reason: An effect is aimed at a kind of card that it cannot touch. Only Entities act, and only Entities and Outposts have HP.
    each: effects | selectattr('target.kind', 'string')
    when: it.target.kind not in data.targets[it.stat or it.op] | default(data.targets.any)
    message: this cannot be done to a card of type `{{ it.target.kind }}`
    hint: aim it at {{ data.targets[it.stat or it.op] | default(data.targets.any) | join(', ') }}
    flags:
      - {type: phenomenon, abilities: [{text: Stun an opposing Object.}]}
      - {type: phenomenon, abilities: [{text: Trash a Level.}]}
      - {type: level, static: Outposts have +1 ATK.}
    allows:
      - {type: phenomenon, abilities: [{text: Deal 2 damage to an opposing Outpost. Trash an opposing Object.}]}

  pacifist-that-attacks:
    reason: A Pacifist cannot declare an attack, so an ability that needs it to will never happen.
    when: >-
      'pacifist' in keywords and (
        abilities | selectattr('trigger', 'eq', 'On Attack') | list
        or effects | selectattr('op', 'eq', 'attack') | list
        or effects | selectattr('event.is', 'eq', 'attack') | selectattr('event.who.pick', 'eq', 'self') | list
        or words | selectattr('next', 'eq', 'attacks') | selectattr('text', 'eq', name) | list
        or words | selectattr('sentence', 'has', ' this entity attacks ') | list
        or words | selectattr('sentence', 'has', ' while attacking ') | list
        or words | selectattr('text', 'eq', 'Attack') | selectattr('previous', 'in', ['', ':']) | list)
    unsure: words | rejectattr('understood') | list and not abilities | selectattr('trigger', 'eq', 'On Attack') | list
    at: keywords.{{ keywords.index('pacifist') }}
    message: this Entity is a Pacifist, and has an ability that needs it to attack
    hint: remove Pacifist, or give the ability another trigger
    flags:
      - {type: entity, keywords: [Pacifist], abilities: [{trigger: On Attack, text: Draw a card.}]}
      - {type: entity, keywords: [Pacifist], abilities: [{text: "Whenever this Entity attacks, draw a card."}]}
      - {type: entity, keywords: [Pacifist], abilities: [{text: "Each time ~ attacks, it sighs."}]}
      - {type: entity, keywords: [Pacifist], abilities: [{text: "After this Entity attacks, draw a card."}]}
      - {type: entity, keywords: [Pacifist], abilities: [{trigger: Action, text: Attack an opposing Entity.}]}
    allows:
      - {type: entity, keywords: [Pacifist], abilities: [{text: "Whenever an opposing Entity attacks, draw a card."}]}

  impossible-trigger:
    reason: An ability waits for something that never happens to a card of its type.
    each: abilities
    when: it.trigger in data.impossible_triggers[type]
    at: abilities.{{ index }}.trigger
    message: "`{{ it.trigger }}` never happens to a card of type `{{ type }}`"
    hint: remove the trigger, or choose another
    flags:
      - {type: phenomenon, abilities: [{trigger: Start of Turn, text: Draw a card.}]}
      - {type: outpost, abilities: [{trigger: On Attack, text: Draw a card.}]}
    allows:
      - {type: outpost, abilities: [{trigger: Start of Turn, text: Draw a card.}]}

  holder-of-non-object:
    reason: Only an Object has a holder.
    types: [goi, level, entity, outpost, phenomenon]
    each: effects | selectattr('target.pick', 'eq', 'holder')
    when: "true"
    message: only an Object has a holder
    hint: write `~` for this card itself
    flags:
      - {type: entity, abilities: [{text: Its holder has +1 ATK.}]}
    allows:
      - {type: object, abilities: [{text: Its holder has +1 ATK.}]}

  unusable-consumable:
    reason: A Consumable is trashed once it is used, so it needs an ability.
    types: [object]
    when: "'consumable' in keywords and not abilities"
    at: keywords
    message: this Consumable has nothing to use
    hint: give it an ability, or remove Consumable
    flags:
      - {type: object, keywords: [Consumable]}
    allows:
      - {type: object, keywords: [Consumable], abilities: [{trigger: Action, text: Draw a card.}]}

  enigmatic-with-copies:
    reason: A deck may hold one copy of an Enigmatic card, whatever its text says.
    each: "'enigmatic' in keywords and effects | selectattr('op', 'eq', 'copy_limit') or []"
    when: "true"
    message: an Enigmatic card is limited to one copy
    hint: remove this sentence, or the keyword
    flags:
      - {type: entity, keywords: [Enigmatic], abilities: [{text: A deck may hold up to 5 copies of ~.}]}
    allows:
      - {type: entity, abilities: [{text: A deck may hold up to 5 copies of ~.}]}

  owned-neutral-entity:
    reason: A Neutral Entity belongs to nobody, so it cannot belong to a G.O.I. The neutral faction is another matter.
    types: [entity]
    when: "'neutral-entity' in keywords and faction != 'neutral'"
    at: faction
    message: a Neutral Entity cannot belong to a G.O.I.
    hint: "write `faction: neutral`, or remove the keyword"
    flags:
      - {type: entity, faction: meg, keywords: [Neutral Entity]}
    allows:
      - {type: entity, faction: neutral, keywords: [Neutral Entity]}

  level-number-mismatch:
    reason: A Level's name and its `level` give different numbers.
    types: [level]
    when: name.split()[0] == 'Level' and (name.split()[1] or '').isdigit() and name.split()[1] | int != level
    at: level
    message: the card is called {{ name }}, but its `level` is {{ level }}
    hint: correct whichever is wrong
    flags:
      - {type: level, name: Level 9, level: 8}
    allows:
      - {type: level, name: Level 9, level: 9}
      - {type: level, name: The Poolrooms, level: 37}

  goi-without-win:
    reason: A G.O.I. states how its player wins, and nothing else does.
    types: [goi]
    when: "'win' not in win | lower or 'cannot win' in win | lower"
    at: win
    message: this does not say how the player wins
    hint: "write it as: You win if you control 5 or more Outposts."
    flags:
      - {type: goi, win: Draw a card.}
    allows:
      - {type: goi, win: You win if you control 5 or more Outposts.}

  neutral-goi:
    reason: A G.O.I. is the head of a faction. Neutral cards are those that have none.
    types: [goi]
    when: faction == 'neutral'
    at: faction
    message: a G.O.I. needs a faction of its own
    hint: "add one under `vocabularies` in game.yaml, and name it in `faction:`"
    flags:
      - {type: goi, faction: neutral}
    allows:
      - {type: goi, faction: meg}

  faction-without-goi:
    reason: A faction has cards and no G.O.I., so no deck can hold them.
    scope: game
    each: vocabularies.faction
    when: >-
      it != 'neutral' and cards | selectattr('faction', 'eq', it) | list
      and not cards | selectattr('type', 'eq', 'goi') | selectattr('faction', 'eq', it) | list
    at: vocabularies.faction.{{ it }}
    message: no G.O.I. card has the faction `{{ it }}`, so no deck can hold its cards
    hint: "add a card with `type: goi` and `faction: {{ it }}`"
    flags:
      - {type: entity, faction: cult, given: &cult {vocabularies: {faction: [neutral, cult]}}}
    allows:
      - {type: entity, faction: cult, with: [{type: goi, faction: cult}], given: *cult}

  empty-faction:
    reason: A faction is declared, and has no G.O.I. and no other card.
    severity: warning
    scope: game
    each: vocabularies.faction
    when: it != 'neutral' and not cards | selectattr('faction', 'eq', it) | list
    at: vocabularies.faction.{{ it }}
    message: the faction `{{ it }}` has no G.O.I., and no other card
    hint: "add a card with `type: goi` and `faction: {{ it }}`, or remove the faction"
    flags:
      - {type: entity, given: *cult}
    allows:
      - {type: goi, faction: cult, given: *cult}
