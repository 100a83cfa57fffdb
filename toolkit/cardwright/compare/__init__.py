"""From two Packs to what changed between them."""
