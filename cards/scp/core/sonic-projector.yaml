# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Sonic Projector
type: equipment
kind: firearm
damage: 3
damage_type: psychic
ammo: 4
abilities:
  - text: Each shot spends 1 ammo.
  - name: Danger
    text: Whenever it is fired, deal 1 psychic damage to each adjacent character.
