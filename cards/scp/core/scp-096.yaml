# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: SCP-096
type: scp
number: "096"
object_class: euclid
moves: 12
health: 10
sentient: true
abilities:
  - name: Do Not Look
    text: Whenever a character faces it with a clear line of sight, but only once a round, it runs its full moves to that character and deals 4 kinetic damage. It does not move otherwise.
containment: An adjacent character can push it 1 square for 2 moves. It is contained once it is locked in a chamber.
source: https://scp-wiki.wikidot.com/scp-096
