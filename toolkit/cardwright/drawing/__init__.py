"""Text, SVG and Faces in; placed glyphs, pixels and vectors out. Nothing here knows what a card is."""
