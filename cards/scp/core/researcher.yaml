# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Researcher
type: character
clearance: 3
moves: 5
health: 5
start: lab
abilities:
  - name: Knows the Shelves
    text: Revealing equipment costs you 1 move.
  - name: Lockdown Drill
    text: Locking a door costs you 1 move.
flavor: She wrote the procedure that just failed.
