"""The Pack, which is all that the outputs know of a game: its types, and how it is written and read back."""
