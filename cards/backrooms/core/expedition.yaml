# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Expedition
type: phenomenon
faction: meg
rarity: uncommon
number: 4
cost: 4
abilities:
  - text: Explore, then Explore.
flavor: Twelve went out. Thirteen came back.
