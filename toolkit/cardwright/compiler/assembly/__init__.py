"""A checked game and its faces in; the Pack out."""
