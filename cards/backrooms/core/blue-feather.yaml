# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Blue Feather
type: object
faction: jerry
rarity: uncommon
number: 10
cost: 1
abilities:
  - text: Its holder has Shield 1.
  - trigger: On Arrival
    text: Study 1.
flavor: It fell for you in particular.
