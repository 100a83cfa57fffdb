"""A game's rulebook.md in; typed blocks of checked card text out."""
