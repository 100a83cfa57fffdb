# yaml-language-server: $schema=../../schema/decks.schema.json
slots:
  goi:
    name: G.O.I.
    description: The id of the deck's G.O.I.
    types: [goi]
    size: 1
  levels:
    description: The ids of the three Levels that its player brings.
    types: [level]
    size: 3
    copies: 1
  cards:
    description: Each card's id, with its number of copies.
    types: [entity, object, outpost, phenomenon]
    size: 40
    copies: 3
    copies_from: >-
      1 if 'enigmatic' in keywords
      else effects | selectattr('op', 'eq', 'copy_limit') | map(attribute='most', default='any') | first

limits:
  - cards: Enigmatic cards
    where: "'enigmatic' in keywords"
    most: 5
  - cards: cards of another G.O.I.
    where: faction is defined and faction not in ('neutral', deck.goi.faction)
    most: 0
  - cards: cards that exist only to be Created
    where: created_only or 'neutral-entity' in keywords
    most: 0
