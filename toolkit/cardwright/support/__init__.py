"""Plumbing that knows nothing of cards: safe output, worker processes, the template sandbox, suggestions."""
