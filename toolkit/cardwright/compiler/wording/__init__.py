"""How a game words its cards: the sentences that are not house sentences, their shapes, and a first phrasebook."""
