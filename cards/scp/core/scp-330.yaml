# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: SCP-330
type: scp
number: 330
object_class: safe
moves: 0
health: 3
abilities:
  - name: Take Only Two
    text: Whenever a character ends their move next to it, it deals 2 psychic damage to that character.
containment: An adjacent character can push it 1 square for 1 move. It is contained once it is locked in a chamber.
flavor: The note is very polite.
source: https://scp-wiki.wikidot.com/scp-330
