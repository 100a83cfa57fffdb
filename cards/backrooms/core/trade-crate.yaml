# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Trade Crate
type: object
faction: bntg
rarity: common
number: 6
cost: 1
keywords: [Consumable]
abilities:
  - trigger: Action
    text: Gain 2 {food}.
flavor: "Contents: crate."
