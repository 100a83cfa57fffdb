# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Stolen Keycard
type: equipment
kind: item
abilities:
  - text: You can open locked doors up to L4.
flavor: Its owner will not be asking for it.
