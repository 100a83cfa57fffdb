# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Base Beta
type: outpost
faction: meg
rarity: uncommon
number: 3
cost: 3
hp: 5
abilities:
  - trigger: On Arrival
    text: Clip In each of your Objects.
  - trigger: On Explore
    text: Heal 2 from each of your Entities.
flavor: Forty floors, and a lift that goes sideways.
