# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Riot Shield
type: equipment
kind: armor
durability: 4
abilities:
  - text: You take 1 less damage.
  - text: Whenever you are damaged, put a token on it. At 4 tokens, it is destroyed.
flavor: Rated for bricks.
