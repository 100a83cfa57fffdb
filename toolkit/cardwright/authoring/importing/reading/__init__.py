"""Step 1: the bytes of a file become sheets, whose rows hold text as it was shown."""
