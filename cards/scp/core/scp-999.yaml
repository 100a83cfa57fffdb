# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: SCP-999
type: scp
number: 999
object_class: safe
moves: 4
health: n/a
abilities:
  - name: Invulnerable
    text: It takes no kinetic, chemical or psychic damage.
  - name: Hug
    text: At the end of its move, it restores 1 health to each adjacent character. At the end of its move, each adjacent character loses 2 moves in their next move.
containment: An adjacent character can push it 2 squares for 1 move. It is contained once it is locked in a chamber.
flavor: It only wants to help.
source: https://scp-wiki.wikidot.com/scp-999
