# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Fair Trade
type: phenomenon
faction: bntg
rarity: common
number: 6
cost: 0
abilities:
  - text: To play ~, Trash one of your Objects. Draw 2 cards.
flavor: Both of them walked away counting fingers.
