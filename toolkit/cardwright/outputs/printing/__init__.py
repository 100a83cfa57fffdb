"""A Pack in; a PDF to print at home out."""
