"""Bounds on a file to import, each well above real use. docs/reference/import.md lists them."""

FILE_BYTES = 50_000_000
EXPANDED_BYTES = 200_000_000
"""What the parts of a workbook unpack to, and separately the text of its cells."""
ROWS = 100_000
COLUMNS = 1_000
CELLS = 5_000_000
CELL_CHARACTERS = 100_000
DEPTH = 10
"""Lists and groups inside one field."""
