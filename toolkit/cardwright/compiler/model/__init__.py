"""The frozen values that sources are read into: games, cards, boards and scenarios."""
