"""A project's files in; schema-checked values that remember their line and column out."""
