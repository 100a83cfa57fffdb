# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Task Force Operative
type: character
clearance: 3
moves: 5
health: 9
start: security
abilities:
  - name: Loadout
    text: You begin with a random firearm.
  - name: Slam It Shut
    text: Closing a blast door costs you no moves.
