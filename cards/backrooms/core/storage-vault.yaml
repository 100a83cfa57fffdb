# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Storage Vault
type: outpost
faction: bntg
rarity: rare
number: 4
cost: 5
hp: 6
abilities:
  - text: Your Objects have Shield 1.
  - trigger: On Departure
    text: Draw 2 cards.
flavor: Bigger on the inside, like everything else.
