# yaml-language-server: $schema=../../schema/game.schema.json
format: 1
name: The Backrooms TCG
version: 0.1.0
description: >-
  A tactical trading card game of rival groups, lost in an endless maze of damp yellow rooms.
  Each group has its own way to win.
playing_time: 30 to 45 minutes for two
license: CC BY-SA 3.0
artist: Cardwright contributors
credit: After “Object 40”, Backrooms Wiki
origins:
  - title: Object 40 - The Backrooms TCG
    author: contributors to the Backrooms Wiki
    url: https://backrooms-wiki.wikidot.com/object-40
    license: CC BY-SA 3.0

card: {width: 2.5in, height: 3.5in}
min_text_size: 7pt

fonts:
  body:
    package: font-source-sans-pro
    regular: SourceSansPro-Regular.ttf
    bold: SourceSansPro-Bold.ttf
    italic: SourceSansPro-It.ttf
    bold_italic: SourceSansPro-BoldIt.ttf
  title:
    package: fontpkg-barlow-condensed
    regular: BarlowCondensed-Medium.ttf
    bold: BarlowCondensed-Bold.ttf

icons:
  food: {file: icons/food.svg, text: Food}
  action: {file: icons/action.svg, text: Action}
  atk: {file: icons/atk.svg, text: ATK}
  hp: {file: icons/hp.svg, text: HP}
  cc: {file: icons/cc.svg, text: CC}
  enigmatic: {file: icons/enigmatic.svg, text: Enigmatic}
  common: {file: icons/common.svg, text: Common}
  uncommon: {file: icons/uncommon.svg, text: Uncommon}
  rare: {file: icons/rare.svg, text: Rare}

vocabularies:
  faction:
    neutral: {name: Neutral, description: Any deck may hold it., color: "#4a4433"}
    meg: {name: M.E.G., description: The Major Explorer Group., color: "#1d4a7a"}
    bntg: {name: B.N.T.G., description: The Backrooms Nonaligned Trade Group., color: "#25593a"}
    jerry: {name: Followers of Jerry, description: A cult that worships a parrot., color: "#43307f"}
    iron-fist: {name: Iron Fist, description: Hunters of Entities., color: "#70241a"}
  rarity: [common, uncommon, rare]
  trigger:
    On Arrival: {name: On Arrival, description: When the card enters play or Clips In.}
    On Departure: {name: On Departure, description: When the card leaves play or Clips Out.}
    On Attack: {name: On Attack, description: When this Entity or the Object's holder declares an attack.}
    On Explore: {name: On Explore, description: Each time that the card's player Explores.}
    Start of Turn: {name: Start of Turn, description: After the card's player has gained Food.}
    End of Turn: {name: End of Turn, description: When the card's player ends their turn.}
    Action: {name: Action, description: Used by spending an Entity's Action.}

keywords:
  annihilate:
    name: Annihilate
    reminder: Remove the card from the game for good.
    forms: [Annihilated]
    types: []
  bound:
    name: Bound
    reminder: Clipped Out whenever a Level other than its own is active.
    parameter: {format: card-id}
    parameter_required: false
    types: [entity, object, outpost]
  clip-in:
    name: Clip In
    reminder: Turn the card and its attachments face up. They arrive in play.
    forms: [Clips In, Clipped In]
    types: []
  clip-out:
    name: Clip Out
    reminder: Turn the card and its attachments face down. They have left play.
    forms: [Clips Out, Clipped Out]
    types: []
  consumable:
    name: Consumable
    reminder: Trash it once it is used.
    forms: [Consumables]
    types: [object]
  create:
    name: Create
    reminder: Put that many copies of the card into play from outside the game.
    forms: [Created]
    types: []
  disable:
    name: Disable
    reminder: The Entity loses its text until the end of its controller's next turn. It can still attack.
    forms: [Disabled]
    types: []
  enigmatic:
    name: Enigmatic
    reminder: A deck may hold one copy of it, and five such cards in all.
    types: [entity, object, outpost, phenomenon]
  explore:
    name: Explore
    reminder: >-
      Roll the Explore die. On a blank face, draw a card. On Encounter, the Active Level's Encounter happens.
      On No-clip, you may discard the Active Level and turn up the next.
    forms: [Explores, Explored]
    types: []
  heal:
    name: Heal
    reminder: Remove X damage or, with no number, all of it.
    parameter: {type: integer, minimum: 1}
    parameter_required: false
    forms: [Healed]
    types: []
  neutral-entity:
    name: Neutral Entity
    reminder: Nobody owns it. After all players, it attacks a random Entity that is not Neutral.
    forms: [Neutral Entities]
    types: [entity]
  on-arrival:
    name: On Arrival
    reminder: Happens when the card enters play.
    types: []
  on-departure:
    name: On Departure
    reminder: Happens when the card leaves play.
    types: []
  pacifist:
    name: Pacifist
    reminder: It cannot declare an attack.
    types: [entity]
  scavenge:
    name: Scavenge
    reminder: Return a card from your Trash to your hand. If a type is stated, it must be of that type.
    types: []
  shield:
    name: Shield
    reminder: If it would be damaged, or trashed by an effect, it loses a Shield instead. It starts with X.
    parameter: {type: integer, minimum: 1}
    types: [entity, object, outpost]
  study:
    name: Study
    reminder: Look at the next X cards of your deck. Put each back on top or underneath, in any order.
    parameter: {type: integer, minimum: 1}
    types: []
  stun:
    name: Stun
    reminder: The Entity loses its Actions next turn.
    forms: [Stunned]
    types: []
  trash:
    name: Trash
    reminder: Put the card in its player's Trash.
    types: []

fields:
  faction:
    description: The G.O.I. whose decks may hold the card, or neutral for any deck.
    vocabulary: faction
    default: neutral
  rarity:
    description: How often the card turns up in a booster.
    vocabulary: rarity
    default: common
  cost:
    description: The Food that it takes to play. X is any amount; ? means that only another card can put it into play.
    anyOf:
      - {type: integer, minimum: 0, maximum: 99}
      - enum: [X, "?"]
  atk:
    title: ATK
    description: The damage that it deals in a fight.
    type: integer
    minimum: 0
    maximum: 99
  hp:
    title: HP
    description: The damage that it takes to trash it.
    type: integer
    minimum: 1
    maximum: 99
  cc:
    title: CC
    description: Its Carrying Capacity, the number of Objects that it can hold.
    type: integer
    minimum: 0
    maximum: 9
  keywords:
    description: The keywords that the card itself has, such as Pacifist or Shield 1.
    type: array
    uniqueItems: true
    items: {format: keyword}
  abilities:
    description: What the card does, one entry for each paragraph.
    type: array
    items:
      type: object
      required: [text]
      properties:
        trigger: {description: When it happens. Leave it out for what always holds., vocabulary: trigger}
        text: {description: "What happens, in plain sentences.", format: rules-text}
  created_only:
    title: Created only
    description: Whether the card exists only to be Created by other cards. No deck may hold it.
    type: boolean
  level:
    description: The Level's number.
    type: integer
    minimum: -999
    maximum: 9999
  nickname:
    description: What wanderers call a Level whose name is only its number.
    type: string
    maxLength: 60
  static:
    description: What holds while this is the Active Level.
    format: rules-text
  encounter:
    description: What happens when a player Explores and rolls an Encounter.
    format: rules-text
  win:
    title: Win condition
    description: How this group's player wins the game.
    format: rules-text

printing_fields: [rarity, nickname]

types:
  goi:
    name: G.O.I.
    description: The group that a player represents. It decides which cards the deck may hold, and how its player wins.
    required: [faction, win]
    optional: [rarity, abilities]
    frame: frames/goi.svg
    back: &back frames/back.svg
    placeholder: &placeholder frames/placeholder.svg
  level:
    description: A place where the game happens, with one static ability and one Encounter.
    required: [level, static, encounter]
    optional: [rarity, nickname]
    frame: frames/level.svg
    back: *back
    placeholder: *placeholder
  entity:
    description: A person or a creature. Once a turn it can attack, or use an ability.
    required: [cost, atk, hp, cc]
    optional: [faction, rarity, keywords, abilities, created_only]
    frame: &frame frames/card.svg
    back: *back
    placeholder: *placeholder
  object:
    description: Something that an Entity carries and uses. With the keyword Consumable, it is trashed once used.
    required: [cost]
    optional: [faction, rarity, keywords, abilities, created_only]
    frame: *frame
    back: *back
    placeholder: *placeholder
  outpost:
    description: A lasting benefit while the game is in its Level. It can be attacked.
    required: [cost, hp]
    optional: [faction, rarity, keywords, abilities, created_only]
    frame: *frame
    back: *back
    placeholder: *placeholder
  phenomenon:
    description: Something that happens once. Pay for it, apply it and trash it.
    required: [cost, abilities]
    optional: [faction, rarity, keywords]
    frame: *frame
    back: *back
    placeholder: *placeholder

data:
  type_colors: {entity: "#7c2418", object: "#17565f", outpost: "#41561c", phenomenon: "#4a2873"}
  players: {least: 2}
  cockatrice:
    props: {manacost: cost, cmc: cost, pt: [atk, hp]}
    rows: {entity: 2, phenomenon: 3, goi: 0, level: 0}
  stash_limit: 10
  starting_hand: 5
  # What each player but the first gets in addition, in their first turn. Food is for each player before them.
  catch_up_cards: 1
  catch_up_food: 1
  # These end loops: the most Food in hand, steps in a turn, and Created cards of one player.
  food_limit: 99
  turn_limit: 100
  created_limit: 30
  # The kinds of card that each op, or a change to each stat, can be aimed at.
  targets:
    any: [entity, neutral-entity, object, consumable, outpost]
    damage: &has-hp [entity, neutral-entity, outpost]
    heal: *has-hp
    attack: *has-hp
    hp: *has-hp
    stun: &acts [entity, neutral-entity]
    disable: *acts
    atk: *acts
    cc: *acts
  impossible_triggers:
    goi: [On Arrival, On Departure, On Attack]
    outpost: [On Attack]
    phenomenon: [On Departure, On Attack, On Explore, Start of Turn, End of Turn, Action]
