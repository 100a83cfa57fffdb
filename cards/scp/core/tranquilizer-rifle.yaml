# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Tranquilizer Rifle
type: equipment
kind: firearm
damage: 2
damage_type: chemical
ammo: 4
abilities:
  - text: Its range is 10 squares. Each shot spends 1 ammo.
  - text: Whenever it hits a target, that target loses 3 moves in its next move.
