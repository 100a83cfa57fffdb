# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Base Alpha
type: outpost
faction: meg
rarity: rare
number: 1
cost: 2
hp: 6
keywords: [Bound Level 1]
abilities:
  - trigger: Start of Turn
    text: Heal 1 from each of your Entities.
flavor: The generators have not stopped in years.
source: The Backrooms Wiki
