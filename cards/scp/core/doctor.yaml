# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Doctor
type: character
clearance: 4
moves: 4
health: 5
start: infirmary
abilities:
  - name: Triage
    text: Instead of attacking, restore 1 health to each adjacent character.
  - name: Seen Worse
    text: You take 1 less psychic damage.
