# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: False Wall
type: phenomenon
faction: neutral
rarity: common
number: 2
cost: 4
abilities:
  - text: Clip Out an opposing Entity. Explore.
flavor: He only leaned on it for a *second*.
