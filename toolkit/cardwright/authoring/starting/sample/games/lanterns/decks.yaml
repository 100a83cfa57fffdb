# yaml-language-server: $schema=../../schema/decks.schema.json
slots:
  cards: {types: [visitor, whim], size: 18, copies: 4}
