"""Step 4: rows are paired with the cards that exist, and compared with what the sheet gave last time."""
