# yaml-language-server: $schema=../../../schema/lanterns.card.schema.json
name: Full Moon
type: whim
cost: 1
text: Draw 2 cards. Your opponent gains 1{spark}.
flavor: It is hard for a lantern to compete.
copies: 3
