# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: SCP-018
type: scp
number: "018"
object_class: euclid
moves: 3
health: n/a
abilities:
  - name: Invulnerable
    text: It takes no kinetic, chemical or psychic damage.
  - name: Rebound
    text: At the end of its move, it deals 2 kinetic damage to one adjacent character. At the end of its move, put a token on it. It has +1 move for each token on it.
containment: An adjacent character can push it 2 squares for 1 move. It is contained once it is locked in a chamber.
source: https://scp-wiki.wikidot.com/scp-018
