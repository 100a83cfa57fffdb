# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: B.N.T.G.
type: goi
faction: bntg
rarity: rare
number: 2
win: You win if your Entities hold 6 or more Objects at the start of your turn.
abilities:
  - text: Your Entities have +1 CC.
  - text: Your Entities have +1 ATK and +1 HP for each opponent you have.
  - trigger: Action
    text: Once a turn, Explore.
flavor: Lost is a kind of customer.
source: The Backrooms Wiki
