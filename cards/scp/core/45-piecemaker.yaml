# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: .45 Piecemaker
type: equipment
kind: firearm
damage: 2
damage_type: kinetic
ammo: 6
abilities:
  - text: Each shot spends 1 ammo. With no ammo, it cannot fire.
  - text: >-
      Once a turn, you can hand it to an adjacent character.
      It cannot fire in a turn when it is handed over or taken up.
