# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: SCP-939
type: scp
number: 939
object_class: keter
moves: 7
health: 12
sentient: true
abilities:
  - name: Bite
    text: As its attack, it deals 3 kinetic damage to one adjacent character.
  - name: Blood Scent
    text: While it has 6 or less health, it has +2 moves.
flavor: That is not your colleague calling for help.
source: https://scp-wiki.wikidot.com/scp-939
