# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Compact Carbine
type: equipment
kind: firearm
damage: 2
damage_type: kinetic
ammo: 10
abilities:
  - text: Each shot spends 1 ammo.
  - text: You have -1 move.
flavor: Compact is a matter of opinion.
