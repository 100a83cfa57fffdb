"""A game, an old name and a new one in; the edits that rename a card, a keyword or a field out."""
