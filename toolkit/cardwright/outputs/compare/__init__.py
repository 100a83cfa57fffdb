"""From two packs to what changed between them, as a page, a summary and release notes."""
