# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: B.N.T.G. Appraiser
type: entity
faction: bntg
rarity: uncommon
number: 18
cost: 3
atk: 1
hp: 3
cc: 2
abilities:
  - text: Whenever you play an Object, draw a card.
flavor: Cursed, but the hinges are good.
