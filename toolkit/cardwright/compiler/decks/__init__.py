"""Deck files and a game's deck limits in; decks with their cards resolved out."""
