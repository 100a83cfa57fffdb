"""Writes the first files of a new project, or of a new card."""
