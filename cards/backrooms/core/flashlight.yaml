# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Flashlight
type: object
faction: neutral
rarity: uncommon
number: 2
cost: 2
abilities:
  - text: Its holder has +1 ATK.
  - trigger: On Attack
    text: Study 2.
flavor: It shows you to them, too.
