"""Cards and their frames in; Faces out: layers and glyph runs, placed in points."""
