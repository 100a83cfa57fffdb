# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: First Aid Kit
type: equipment
kind: item
durability: 2
abilities:
  - text: Instead of attacking, restore 3 health to an adjacent living character and put a token on ~.
  - text: At 2 tokens, it is destroyed.
