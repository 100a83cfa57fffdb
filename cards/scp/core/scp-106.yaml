# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: SCP-106
type: scp
number: 106
object_class: keter
moves: 3
health: 8
sentient: true
abilities:
  - name: Corrosion
    text: It moves through walls and doors. It takes no kinetic damage.
  - name: Grasp
    text: As its attack, it deals 3 chemical damage to one adjacent character.
flavor: It is in no hurry at all.
source: https://scp-wiki.wikidot.com/scp-106
