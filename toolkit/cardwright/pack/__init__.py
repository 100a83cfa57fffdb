"""A checked game in; the Pack out. Writes it to disk and reads it back."""
