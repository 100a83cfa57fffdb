# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Proving Ground
type: outpost
faction: iron-fist
rarity: uncommon
number: 6
cost: 4
hp: 5
abilities:
  - text: Your Entities have +1 ATK.
  - text: Whenever an opposing Entity is trashed, gain 1 {food}.
