# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: SCP-058
type: scp
number: "058"
object_class: keter
moves: 9
health: 7
abilities:
  - name: Flail
    text: At the end of its move, it deals 2 kinetic damage to each adjacent character.
  - name: Spray
    text: Whenever it is damaged, it deals 1 chemical damage to each character within 2 squares.
flavor: It recites as it runs.
source: https://scp-wiki.wikidot.com/scp-058
