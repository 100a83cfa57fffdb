# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: SCP-131
type: scp
number: 131
object_class: safe
moves: 6
health: n/a
abilities:
  - name: Invulnerable
    text: It takes no kinetic, chemical or psychic damage.
  - name: Unblinking
    text: It counts as a character facing each SCP in its line of sight.
containment: An adjacent character can push it 1 square for 1 move. It is contained once it is locked in a chamber.
flavor: They have never once closed their eyes.
source: https://scp-wiki.wikidot.com/scp-131
