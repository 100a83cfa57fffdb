# yaml-language-server: $schema=../../../schema/lanterns.card.schema.json
name: Sudden Breeze
type: whim
cost: 2
text: Choose a visitor. Return it to its owner's hand.
flavor: Hold on to your wings.
copies: 3
