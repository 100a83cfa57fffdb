"""Compares a project with an earlier version of itself, for `review` and `release`."""
