# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Agent
type: character
clearance: 2
moves: 6
health: 8
start: security
abilities:
  - name: Sidearm
    text: You begin with a random firearm.
  - name: Crack Shot
    text: Your firearms deal 1 more damage.
flavor: Trained to ask questions. Trained harder not to.
