"""Packs in; Markdown pages, and the site that MkDocs builds from them, out."""
