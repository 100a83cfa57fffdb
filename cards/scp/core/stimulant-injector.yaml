# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Stimulant Injector
type: equipment
kind: item
abilities:
  - text: You have +4 moves.
  - name: Danger
    text: At the end of your move, you take 1 chemical damage.
flavor: For emergency use. This counts.
