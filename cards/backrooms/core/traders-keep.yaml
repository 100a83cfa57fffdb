# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Traders' Keep
type: outpost
faction: bntg
rarity: uncommon
number: 2
cost: 2
hp: 5
abilities:
  - trigger: On Arrival
    text: Scavenge an Object.
  - trigger: Start of Turn
    text: Gain 1 {food}.
flavor: No refunds. No exits, either.
source: The Backrooms Wiki
