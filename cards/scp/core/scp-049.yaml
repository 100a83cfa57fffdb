# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: SCP-049
type: scp
number: "049"
object_class: euclid
moves: 4
health: 8
sentient: true
abilities:
  - name: The Cure
    text: As its attack, it deals 4 chemical damage to one adjacent character.
  - name: Sealed Mask
    text: It takes no chemical damage.
flavor: It is very sorry to find you so unwell.
source: https://scp-wiki.wikidot.com/scp-049
