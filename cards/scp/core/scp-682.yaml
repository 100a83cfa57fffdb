# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: SCP-682
type: scp
number: 682
object_class: keter
moves: 5
health: 12
sentient: true
abilities:
  - name: Regrowth
    text: At the start of its move, it regains 1 health.
  - name: Rampage
    text: It forces doors without rolling. As its attack, it deals 4 kinetic damage to one adjacent character.
source: https://scp-wiki.wikidot.com/scp-682
