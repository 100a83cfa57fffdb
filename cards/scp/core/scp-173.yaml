# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: SCP-173
type: scp
number: 173
object_class: euclid
moves: 10
health: n/a
sentient: true
abilities:
  - name: Invulnerable
    text: It takes no kinetic, chemical or psychic damage.
  - name: Don't Blink!
    text: >-
      While a character faces it with a clear line of sight, it is frozen.
      The instant nobody does, even in mid-turn but only once a round, it runs its full moves to the nearest character and deals 5 kinetic damage.
      Stepping backward or sideways to keep watching it costs double moves, rounded up.
      Opening a door breaks your line of sight to it.
containment: >-
  While it is frozen, an adjacent character can push it 1 square for 2 moves.
  It is contained once it is locked in a chamber.
art: {file: scp-173.svg, focus: 50% 40%}
source: https://scp-wiki.wikidot.com/scp-173
