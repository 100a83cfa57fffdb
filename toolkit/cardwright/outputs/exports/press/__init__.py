"""PDF/X files for a professional printer."""
