# yaml-language-server: $schema=../../schema/rules.schema.json
terms: [SCP, SCPs, Euclid, Keter]
words: [Overwatch, amnestic, amnestics, memetic, cognitohazard]

avoid:
  HP: health
  hit point: health
  movement: moves
  bullet: ammo
  tile: square

rules:
  health-track-length:
    reason: A health track has one entry for each dot, and there is one dot for each point of health.
    when: health_track is defined and health_track | length != (health if health is number else 0)
    at: health_track
    message: the track has {{ health_track | length }} entries, and `health` is {{ health }}
    hint: give one entry for each point of health, or remove `health_track` to use the game's default
    flags:
      - {type: character, health: 4, health_track: [0, 1, 2]}
      - {type: scp, health: n/a, health_track: [0]}
    allows:
      - {type: character, health: 3, health_track: [0, 1, 2]}

  health-track-improves:
    reason: A penalty never gets lighter as health falls.
    when: health_track and health_track != health_track | sort
    at: health_track
    message: this track gets better as health falls
    hint: "list the moves lost from the first wound to the last, such as {{ health_track | sort }}"
    flags:
      - {type: character, health_track: [0, 2, 1]}
    allows:
      - {type: character, health_track: [0, 2, 2]}

  health-track-below-zero:
    reason: A penalty cannot take more moves than the card has.
    when: health_track and health_track | max > moves
    at: health_track.{{ health_track.index(health_track | select('gt', moves) | first) }}
    message: this takes more moves than the {{ moves }} that the card has
    hint: make it {{ moves }} or less
    flags:
      - {type: character, moves: 2, health_track: [0, 3]}
    allows:
      - {type: character, moves: 2, health_track: [0, 2]}

  character-rule-count:
    reason: A character has one or two special rules of its own.
    types: [character]
    when: abilities | length not in (1, 2)
    at: abilities{{ '.2' if abilities }}
    message: a character has one or two rules, and this one has {{ abilities | length }}
    hint: "{{ 'remove one, or join two' if abilities else 'add one, with a `name` and a `text`' }}"
    flags:
      - {type: character, abilities: []}
      - {type: character, abilities: [{text: One.}, {text: Two.}, {text: Three.}]}
    allows:
      - {type: character, abilities: [{text: One.}, {text: Two.}]}

  scp-without-rules:
    reason: An SCP's card decides what it does, with no player's judgement.
    types: [scp]
    when: not abilities
    at: abilities
    message: this SCP has no rules
    hint: add one, with a `name` and a `text`
    flags:
      - {type: scp, abilities: []}
    allows:
      - {type: scp, abilities: [{text: It is frozen.}]}

  unknown-damage-type:
    reason: Damage is kinetic, chemical or psychic. Armor and immunities would not apply to any other kind.
    severity: warning
    each: words | selectattr('next', 'eq', 'damage')
    when: >-
      (it.previous.isdigit() or it.previous in ('no', 'more', 'less', 'or')) and it.text.isalpha()
      and it.text | lower not in vocabularies.damage_type
      and it.text not in ('more', 'less', 'fewer', 'extra', 'additional', 'further', 'other', 'total', 'bonus', 'base', 'the', 'its')
      and not (it.previous == 'or' and not words | selectattr('next', 'eq', 'or') | selectattr('text', 'in', vocabularies.damage_type) | list)
    message: "`{{ it.text }}` is not a type of damage"
    hint: use {{ vocabularies.damage_type | join(', ') }}
    flags:
      - {type: scp, abilities: [{text: It deals 2 fire damage.}]}
      - {type: scp, abilities: [{text: It takes no kinetic or cold damage.}]}
    allows:
      - {type: scp, abilities: [{text: It deals 2 psychic damage. It takes 1 less damage. It can move or deal damage.}]}

  unknown-clearance:
    reason: Clearance runs from L0 to L5.
    each: words | selectattr('number')
    when: it.number > 5 and (it.previous in ('l', 'clearance') or it.next == 'clearance')
    message: there is no clearance L{{ it.number }}
    hint: use L0 to L5
    flags:
      - {type: character, abilities: [{text: You can open locked doors up to L7.}]}
    allows:
      - {type: character, abilities: [{text: You can open locked doors up to L5.}]}

  text-contradicts-field:
    reason: The text seems to give one of the card's own numbers, and the field gives another. Usually one of them was changed without the other.
    each: words | selectattr('number', 'number') | rejectattr('text', 'has', '+') | rejectattr('text', 'has', '-')
    let:
      is_conditional: "[' if ', ' while ', ' when ', ' whenever ', ' instead ', ' also ', ' roll ', ' more ', ' extra '] | select('in', it.sentence) | list"
      is_owned: it.previous in ('all', 'full', 'its', 'your') or (it.previous in ('has', 'have', 'holds', 'carries', 'with') and not is_conditional)
      field: >-
        'ammo' if is_owned and it.next in ('shots', 'rounds', 'ammo', 'bullets')
        else it.next if is_owned and it.next in ('moves', 'health') and not (it.next == 'moves' and it.previous == 'with')
        else 'health' if it.previous == 'is' and ' maximum health is ' in it.sentence
        else 'durability' if it.next == 'tokens' and ' destroyed ' in it.sentence
        else 'damage' if it.previous == 'deals' and not is_conditional and it.next in ('damage', damage_type)
      stated: "{'ammo': ammo, 'moves': moves, 'health': health, 'durability': durability, 'damage': damage}[field]"
    when: stated is number and it.number != stated
    unsure: not it.understood
    message: the text says {{ it.text }}, but `{{ field }}` is {{ stated }}
    hint: correct whichever is wrong, or leave the number out of the text
    flags:
      - {type: equipment, ammo: 6, abilities: [{text: It can fire all 8 shots at once.}]}
      - {type: equipment, ammo: 6, abilities: [{text: It has eight shots.}]}
      - {type: equipment, durability: 5, abilities: [{text: "At 4 tokens, it is destroyed."}]}
      - {type: equipment, damage: 2, damage_type: kinetic, abilities: [{text: It deals 3 kinetic damage.}]}
      - {type: character, health: 6, abilities: [{text: You begin with 9 health.}]}
      - {type: scp, moves: 10, abilities: [{text: It runs its full 8 moves.}]}
    allows:
      - {type: equipment, ammo: 6, abilities: [{text: It can fire all 6 shots at once. It cannot fire while it has 0 ammo.}]}
      - {type: equipment, durability: 5, abilities: [{text: "At 3 tokens, you lose 1 move."}]}
      - {type: equipment, damage: 2, damage_type: kinetic, abilities: [{text: It deals 5 kinetic damage to an SCP instead.}]}
      - {type: scp, moves: 10, health: 8, abilities: [{text: "While it has 4 or less health, it has +2 moves."}]}

  damage-type-contradicts-field:
    reason: The text says that a shot deals one type of damage, and `damage_type` says another.
    severity: warning
    types: [equipment]
    each: words | selectattr('text', 'in', vocabularies.damage_type)
    when: damage_type and it.text != damage_type and (' shot deals ' ~ it.previous ~ ' ' ~ it.text) in it.sentence
    message: the text says {{ it.text }}, but `damage_type` is {{ damage_type }}
    hint: correct whichever is wrong
    flags:
      - {type: equipment, damage_type: kinetic, abilities: [{text: Each shot deals 3 chemical damage.}]}
    allows:
      - {type: equipment, damage_type: kinetic, abilities: [{text: "Whenever it is fired, you take 1 chemical damage."}]}

  unsupplied-equipment:
    reason: A character begins with equipment that no card supplies.
    each: effects | selectattr('op', 'eq', 'start_with')
    when: not cards | selectattr('type', 'eq', 'equipment') | selectattr('kind' if it.kind else 'id', 'eq', it.kind or it.card) | list
    message: "{{ 'no equipment card has `kind: ' ~ it.kind ~ '`' if it.kind else by_id[it.card].name ~ ' is not equipment' }}"
    hint: add the equipment card, or begin with something that the game has
    flags:
      - {type: character, abilities: [{text: You begin with a random firearm.}], with: [{type: equipment, kind: armor}]}
      - {type: character, abilities: [{text: "You begin with [[Cook]]."}], with: [{type: character, name: Cook}]}
    allows:
      - {type: character, abilities: [{text: You begin with a random firearm.}], with: [{type: equipment, kind: firearm}]}

  unknown-starting-equipment:
    reason: A character begins with something that is neither an equipment card nor a kind of equipment.
    severity: warning
    types: [character]
    each: words | selectattr('text', 'eq', 'with') | selectattr('previous', 'in', ['begin', 'begins', 'start', 'starts']) | rejectattr('understood')
    let:
      names: cards | selectattr('type', 'eq', 'equipment') | map(attribute='name') | map('lower') | map('replace', '.', '. ') | list
    when: not (names + vocabularies.kind | list + ['equipment', 'health', 'token', 'move']) | select('in', it.sentence) | list
    message: no equipment card supplies what this character begins with
    hint: "name a card, as in: You begin with [[Card Name]]. Or name a kind: You begin with a random firearm."
    flags:
      - {type: character, abilities: [{text: You begin with a random flamethrower.}]}
    allows:
      - {type: character, abilities: [{text: You begin with two firearms.}]}
      - {type: character, abilities: [{text: You begin with a spare crowbar.}], with: [{type: equipment, name: Crowbar}]}

  incomplete-weapon:
    reason: A firearm has damage, a damage type and ammo, and any other damage has a type too.
    types: [equipment]
    when: (kind == 'firearm' and not (damage is defined and ammo)) or (damage is defined) != (damage_type is defined)
    at: "{{ 'kind' if kind == 'firearm' else 'damage' if damage is defined else 'damage_type' }}"
    message: this needs {{ '`damage`' if damage is undefined else '`damage_type`' if not damage_type else '`ammo`' }}
    hint: add it, so that players know what an attack does
    flags:
      - {type: equipment, kind: firearm, damage: 2, damage_type: kinetic}
      - {type: equipment, damage: 2}
    allows:
      - {type: equipment, kind: firearm, damage: 2, damage_type: kinetic, ammo: 6}

  two-token-tracks:
    reason: A card has room for one row of token spaces.
    when: ammo and durability
    at: durability
    message: a card can track ammo or durability, but not both
    hint: remove one of them
    flags:
      - {type: equipment, ammo: 6, durability: 3}
    allows:
      - {type: equipment, ammo: 6}

  scp-number-mismatch:
    reason: An SCP's name and its `number` give different numbers.
    types: [scp]
    when: number and name[:4] == 'SCP-' and name[4:].isdigit() and name[4:] | int != number | int
    at: number
    message: the card is called {{ name }}, but its `number` is {{ number }}
    hint: correct whichever is wrong
    flags:
      - {type: scp, name: SCP-096, number: "069"}
    allows:
      - {type: scp, name: SCP-096, number: "096"}
