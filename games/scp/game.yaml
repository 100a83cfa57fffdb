# yaml-language-server: $schema=../../schema/game.schema.json
format: 1
name: "SCP: The Board Game"
version: 0.1.0
description: >-
  A cooperative print-and-play game for 3 to 6 players. The alarms are sounding at Site-19, the cell doors are open,
  and you are the staff on shift.
playing_time: 30 to 90 minutes
license: CC BY-SA 3.0
artist: Cardwright contributors
credit: After the design by Geekydad2, SCP Wiki
origins:
  - title: "SCP: The Board Game"
    author: Geekydad2, on the SCP Wiki's sandbox
    license: CC BY-SA 3.0
  - title: The SCP Foundation
    author: contributors to the SCP Wiki
    url: https://scp-wiki.wikidot.com/
    license: CC BY-SA 3.0

card: {width: 4in, height: 5in}
min_text_size: 7pt

fonts:
  body:
    package: font-source-sans-pro
    regular: SourceSansPro-Regular.ttf
    bold: SourceSansPro-Bold.ttf
    italic: SourceSansPro-It.ttf
    bold_italic: SourceSansPro-BoldIt.ttf
  title:
    package: fontpkg-black-ops-one
    regular: BlackOpsOne-Regular.ttf
  typed:
    package: fontpkg-ibm-plex-mono
    regular: IBMPlexMono-Medium.ttf
    bold: IBMPlexMono-Bold.ttf

icons:
  kinetic: {file: icons/kinetic.svg, text: kinetic}
  chemical: {file: icons/chemical.svg, text: chemical}
  psychic: {file: icons/psychic.svg, text: psychic}
  seal: {file: icons/seal.svg, text: Foundation}

vocabularies:
  object_class:
    safe: {name: Safe, description: It stays put once it is locked away., color: "#27703c"}
    euclid: {name: Euclid, description: It cannot be predicted or trusted., color: "#a85a00"}
    keter: {name: Keter, description: It is very hard to contain., color: "#b01f1a"}
  place:
    lab: {name: Laboratory}
    security: {name: Security office}
    infirmary: {name: Infirmary}
    workshop: {name: Workshop}
    canteen: {name: Canteen}
  damage_type: [kinetic, chemical, psychic]
  kind:
    firearm: {name: Firearm, description: It deals damage at range and spends ammo.}
    armor: {name: Armor, description: It lowers the damage that its wearer takes.}
    item: {name: Item, description: Any other equipment.}

keywords:
  adjacent:
    name: adjacent
    reminder: In the next square, with no wall or closed door between.
    types: []
  line-of-sight:
    name: line of sight
    reminder: A straight line between the centres of two squares, which touches no wall or closed door, even at a corner.
    types: []
  frozen:
    name: frozen
    reminder: It neither moves nor attacks.
    types: []
  contained:
    name: contained
    reminder: Locked in a containment chamber, with its marker face down.
    types: []

fields:
  clearance:
    description: The highest level of locked door that the character can open, from 0 (L0) to 5 (L5).
    type: integer
    minimum: 0
    maximum: 5
  moves:
    description: The moves that it can spend in each round.
    type: integer
    minimum: 0
    maximum: 20
  health:
    description: The damage that it can take. Each point is a dot on the card, so there are 12 at most.
    type: integer
    minimum: 1
    maximum: 12
  health_track:
    description: The moves lost as each dot is uncovered, one number for each point of health. The game has a default.
    type: array
    maxItems: 12
    items: {type: integer, minimum: 0}
    default_from: data.health_tracks[health - 1] | map('at_most', moves) | list if health is number
  start:
    description: Where the character begins. A scenario has a default for one who names no place.
    vocabulary: place
  object_class:
    description: How hard the SCP is to contain.
    vocabulary: object_class
  sentient:
    description: Whether it hunts and opens doors on purpose. One that is not sentient wanders.
    type: boolean
    default: false
  kind:
    description: The sort of equipment.
    vocabulary: kind
    default: item
  damage:
    description: The damage that one attack with it deals.
    type: integer
    minimum: 0
    maximum: 12
  damage_type:
    description: The type of the damage that it deals.
    vocabulary: damage_type
  ammo:
    description: The shots that it holds. Each is a space for a token.
    type: integer
    minimum: 1
    maximum: 12
  durability:
    description: The tokens that it takes to destroy it. Each has a space.
    type: integer
    minimum: 1
    maximum: 12
  abilities:
    description: The card's special rules, one entry for each.
    type: array
    items:
      type: object
      required: [text]
      properties:
        name: {description: "The rule's name, such as Crack Shot.", type: string, maxLength: 60}
        text: {description: "The rule, in plain sentences.", format: rules-text}
  containment:
    description: How the players can kill or contain it.
    format: rules-text

types:
  character:
    description: A member of staff that one player controls.
    required: [clearance, moves, health, abilities]
    optional: [health_track, start]
    frame: &frame frames/dossier.svg
    back: &back frames/back.svg
    placeholder: &placeholder frames/placeholder.svg
  scp:
    name: SCP
    description: An anomaly that acts by its card's rules, with no player's judgement. Its number goes in `number`.
    required: [object_class, moves, health, abilities]
    optional: [sentient, health_track, containment]
    fields:
      health:
        description: The damage that it can take, 12 at most, or n/a if it cannot be killed.
        anyOf:
          - $ref: "#/fields/health"
          - enum: [n/a]
    frame: *frame
    back: *back
    placeholder: *placeholder
  equipment:
    description: Something that a character can find and carry. It may help or harm.
    optional: [kind, damage, damage_type, ammo, durability, abilities]
    frame: *frame
    back: *back
    placeholder: *placeholder
  reference:
    description: A card that players consult, such as the rules card or a map legend.
    required: [abilities]
    fields:
      abilities:
        title: Entries
        description: What the card says, one entry for each paragraph. It restates the rules, and has no effects.
        type: array
        items:
          type: object
          required: [text]
          properties:
            name: {description: The entry's heading., type: string, maxLength: 60}
            text: {description: The entry., format: markup}
    frame: *frame

data:
  players: {least: 3, most: 6}
  move_costs: {step: 1, open_door: 1, close_door: 1, open_locked_door: 2, lock_door: 2, close_blast_door: 1}
  firearm_range: 6
  unarmed_damage: 1
  carry_limit: 3
  round_limit: 40
  # The default track for each health from 1 to 12. No entry takes more moves than the card has.
  health_tracks:
    - [0]
    - [1, 1]
    - [0, 1, 1]
    - [0, 1, 2, 2]
    - [0, 1, 1, 2, 2]
    - [0, 0, 1, 1, 2, 2]
    - [0, 0, 1, 1, 2, 3, 3]
    - [0, 0, 0, 1, 1, 2, 3, 3]
    - [0, 0, 0, 1, 1, 2, 2, 3, 3]
    - [0, 0, 0, 0, 1, 1, 2, 2, 3, 3]
    - [0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3]
    - [0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3]
  # What a dot says and looks like, by its penalty.
  health_states:
    - {name: Steady, color: "#8fc98a"}
    - {name: Hurt, color: "#f2d653"}
    - {name: Wounded, color: "#f2a04a"}
    - {name: Critical, color: "#ee7a68"}
