# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Engineer
type: character
clearance: 2
moves: 5
health: 5
start: workshop
abilities:
  - name: Electronic Bypass
    text: You can open locked doors up to L4 at double the moves.
  - name: Mechanical Bypass
    text: Give up all your moves and your attack to open a blast door.
