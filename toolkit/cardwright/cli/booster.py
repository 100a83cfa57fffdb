"""`booster`."""
