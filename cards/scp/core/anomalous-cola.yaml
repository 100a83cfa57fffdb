# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Anomalous Cola
type: equipment
kind: item
abilities:
  - text: You have +2 moves.
  - name: Danger
    text: You cannot regain health.
flavor: You will never feel tired again.
