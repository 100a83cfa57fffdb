# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Followers of Jerry
type: goi
faction: jerry
rarity: rare
number: 3
win: You win if you control 9 or more Entities at the start of your turn.
abilities:
  - text: Your Entities have +1 HP for each opponent you have.
  - trigger: Action
    text: Once a turn, Explore.
flavor: All that lives is for Jerry.
source: The Backrooms Wiki
