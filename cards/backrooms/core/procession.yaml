# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Procession
type: phenomenon
faction: jerry
rarity: common
number: 10
cost: 1
abilities:
  - text: Your Entities have +1 ATK and +1 HP until your next turn.
flavor: It has no front and no end.
