# yaml-language-server: $schema=../../../schema/lanterns.card.schema.json
name: Paper Moth
type: visitor
kind: insect
cost: 1
charm: 1
text: When you play ~, gain 1{spark} if you have another insect.
flavor: Every lantern is the moon, if you believe in it.
copies: 4
