# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Breaching Shotgun
type: equipment
kind: firearm
damage: 4
damage_type: kinetic
ammo: 3
abilities:
  - text: Its range is 2 squares. Each shot spends 1 ammo.
  - text: Instead of attacking, open a locked door.
flavor: A key that fits everything once.
