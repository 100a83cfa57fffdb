# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Acid Sprayer
type: equipment
kind: firearm
damage: 4
damage_type: chemical
ammo: 4
abilities:
  - text: Its range is 3 squares. Each shot spends 1 ammo.
  - name: Danger
    text: Whenever it is fired, you take 1 chemical damage.
flavor: The seals were due for service.
