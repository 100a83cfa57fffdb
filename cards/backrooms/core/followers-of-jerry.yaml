# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: Followers of Jerry
type: goi
faction: jerry
rarity: rare
number: 3
win: You win if you control 9 or more Entities at the start of your turn.
abilities:
  - trigger: End of Turn
    text: If you control no Entities, Create 1 [[Convert]].
flavor: All that lives is for Jerry.
source: The Backrooms Wiki
