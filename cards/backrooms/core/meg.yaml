# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: M.E.G.
type: goi
faction: meg
rarity: rare
number: 1
win: You win once you have Explored 15 times.
abilities:
  - trigger: On Explore
    text: Study 1.
flavor: Every wrong turn goes on the map.
source: The Backrooms Wiki
