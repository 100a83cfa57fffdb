"""The front half, and the only reader of a project: its files in; diagnostics and a Pack out."""
