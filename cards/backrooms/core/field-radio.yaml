# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Field Radio
type: object
faction: meg
rarity: uncommon
number: 5
cost: 2
abilities:
  - trigger: On Explore
    text: Deal 1 damage to a random opposing Entity.
flavor: Mostly it picks up breathing.
