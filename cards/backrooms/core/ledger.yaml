# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Ledger
type: object
faction: bntg
rarity: uncommon
number: 7
cost: 3
abilities:
  - trigger: Action
    text: Draw a card. If you control 5 or more Objects, draw a card.
flavor: Your name is already in it.
