"""Icons that a game need not draw: a name in, an SVG out."""
