# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Camcorder
type: object
faction: neutral
rarity: common
number: 20
cost: 1
abilities:
  - trigger: On Attack
    text: Study 1.
  - trigger: On Departure
    text: Draw a card.
flavor: The tape is always found. Only the tape.
