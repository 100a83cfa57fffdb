# yaml-language-server: $schema=../../../schema/lanterns.card.schema.json
name: Drowsy Owl
type: visitor
kind: bird
cost: 4
charm: 4
text: When you play ~, your opponent may discard a [[Paper Moth]] from their hand to draw 2 cards.
flavor: He has been awake since at least dusk.
copies: 2
