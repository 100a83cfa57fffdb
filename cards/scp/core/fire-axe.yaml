# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Fire Axe
type: equipment
kind: item
abilities:
  - text: As your attack, deal 2 kinetic damage to one adjacent target.
  - text: Give up all your moves to open a locked door.
flavor: In case of anything, break glass.
