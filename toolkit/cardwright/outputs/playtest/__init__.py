"""From a pack's JSON to a report on games played by bots. The rules come from an installed engine."""
