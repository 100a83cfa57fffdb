# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Hazmat Suit
type: equipment
kind: armor
abilities:
  - text: You take no chemical damage.
  - text: You have -1 move.
flavor: It smells of the last person.
