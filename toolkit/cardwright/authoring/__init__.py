"""Writes source files: from a spreadsheet, or for a new project, card or frame."""
