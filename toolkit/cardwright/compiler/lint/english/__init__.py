"""What the linter knows of English, and of how one game uses it."""
