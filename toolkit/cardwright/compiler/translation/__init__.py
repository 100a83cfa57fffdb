"""A game and a gettext catalogue in, and out the same game in another language, with what is wrong in it."""
