# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Class-D
type: character
clearance: 0
moves: 7
health: 7
start: canteen
abilities:
  - name: Nothing to Lose
    text: While you have 3 or less health, you have +2 moves.
  - name: Shiv
    text: As your attack, deal 2 kinetic damage to one adjacent target.
flavor: Thirty days, they said, and then you go home.
