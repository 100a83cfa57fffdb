# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Medic
type: character
clearance: 2
moves: 5
health: 6
start: infirmary
abilities:
  - name: Medic!
    text: Instead of attacking, restore 2 health to an adjacent living character, up to 1 below their maximum.
  - name: Euthanasia
    text: As your attack, deal 2 chemical damage to one adjacent target.
