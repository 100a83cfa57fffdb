# yaml-language-server: $schema=../../../schema/backrooms.card.schema.json
name: M.E.G.
type: goi
faction: meg
rarity: rare
number: 1
win: You win once you have Explored 12 times.
abilities:
  - trigger: On Explore
    text: Study 1.
  - text: While you have 3 or more opponents, your Entities have +1 HP.
flavor: Every wrong turn goes on the map.
source: The Backrooms Wiki
