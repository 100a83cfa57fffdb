"""Styled text, fonts and a box in; placed glyphs, or how much does not fit, out."""
