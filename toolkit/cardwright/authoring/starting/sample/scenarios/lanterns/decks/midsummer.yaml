# yaml-language-server: $schema=../../../schema/lanterns.deck.schema.json
name: Midsummer
description: The deck that both players share.
cards:
  paper-moth: 4
  firefly-choir: 3
  hedgehog: 3
  drowsy-owl: 2
  sudden-breeze: 3
  full-moon: 3
