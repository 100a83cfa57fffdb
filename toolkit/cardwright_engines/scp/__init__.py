"""From the pack of SCP: The Board Game to games of it, played by its rulebook."""
