"""Every word that a style prints on its own, rather than taking it from the game."""

WORDS = {"art": "Art: ", "text": "Text: ", "icons": "Icons: "}
