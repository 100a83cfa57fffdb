"""Step 5: the result becomes the contents of card files, set files and pictures."""
