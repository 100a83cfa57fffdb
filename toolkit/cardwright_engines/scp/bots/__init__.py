"""The players: a team of bots, and one who plays at random to measure them against."""
