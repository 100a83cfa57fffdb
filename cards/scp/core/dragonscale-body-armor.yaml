# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Dragonscale Body Armor
type: equipment
kind: armor
durability: 5
abilities:
  - text: You take 2 less kinetic damage.
  - text: Whenever you are hit for 3 or more kinetic damage, put a token on it. At 5 tokens, it is destroyed.
