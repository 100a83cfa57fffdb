"""Step 3: a new game gets its definition from the rows, and an inferred one gains what is new in them."""
