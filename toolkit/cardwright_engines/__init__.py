"""Playtest engines for the two shipped games. Cardwright finds them by entry point."""
