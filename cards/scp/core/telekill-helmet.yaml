# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Telekill Helmet
type: equipment
kind: armor
durability: 3
abilities:
  - text: You take 2 less psychic damage.
  - text: Whenever you are hit for 3 or more psychic damage, put a token on it. At 3 tokens, it is destroyed.
