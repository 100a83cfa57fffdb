"""Writes YAML that looks typed by hand, and edits it without touching other lines."""
