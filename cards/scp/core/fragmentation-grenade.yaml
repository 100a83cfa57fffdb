# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Fragmentation Grenade
type: equipment
kind: item
abilities:
  - text: As your attack, deal 5 kinetic damage to each target within 3 squares.
  - name: Danger
    text: Once it is used, you take 2 kinetic damage and it is destroyed.
flavor: The corridors are shorter than they look.
