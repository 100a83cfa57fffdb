"""From a pack's JSON to games played by bots. The only package that knows a game by name."""
