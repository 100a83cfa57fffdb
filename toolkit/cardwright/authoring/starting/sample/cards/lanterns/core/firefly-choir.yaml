# yaml-language-server: $schema=../../../schema/lanterns.card.schema.json
name: Firefly Choir
type: visitor
kind: insect
cost: 3
charm: 2
text: At the start of your turn, gain 1{spark}.
flavor: They sing in light, and slightly out of time.
copies: 3
