"""`review` and `release`."""
