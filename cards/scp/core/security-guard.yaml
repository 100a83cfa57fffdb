# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Security Guard
type: character
clearance: 1
moves: 5
health: 10
start: security
abilities:
  - name: Riot Gear
    text: You begin with random armor.
  - name: Shield Bash
    text: As your attack, deal 1 kinetic damage to each adjacent SCP.
