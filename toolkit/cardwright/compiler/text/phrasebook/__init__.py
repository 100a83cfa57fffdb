"""A game's house sentences: a small grammar that turns card text into effects."""
