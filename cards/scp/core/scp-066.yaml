# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: SCP-066
type: scp
number: "066"
object_class: euclid
moves: 3
health: 4
abilities:
  - name: Crescendo
    text: At the end of its move, it deals 1 psychic damage to each character within 2 squares.
  - name: Loose Weave
    text: It takes 1 less kinetic damage.
source: https://scp-wiki.wikidot.com/scp-066
