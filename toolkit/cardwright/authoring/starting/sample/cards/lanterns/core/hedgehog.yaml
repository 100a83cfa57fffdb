# yaml-language-server: $schema=../../../schema/lanterns.card.schema.json
name: Hedgehog
type: visitor
kind: beast
cost: 2
charm: 2
keywords: [Shy]
flavor: She only came to return a leaf.
copies: 3
