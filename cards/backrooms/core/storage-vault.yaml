# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Storage Vault
type: outpost
faction: bntg
rarity: rare
number: 4
cost: 2
hp: 6
abilities:
  - text: Your Entities have +1 HP.
  - text: Your Objects have Shield 1.
flavor: Bigger on the inside, like everything else.
