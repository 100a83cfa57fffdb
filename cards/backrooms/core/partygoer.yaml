# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Partygoer
type: entity
faction: neutral
rarity: rare
number: 9
cost: "?"
atk: 5
hp: 5
cc: 1
abilities:
  - trigger: On Attack
    text: Each opponent trashes a card from their hand.
flavor: Nobody leaves early.
source: The Backrooms Wiki
