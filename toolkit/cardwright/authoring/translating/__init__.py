"""Writes the files that translators work in: gettext catalogues, and spreadsheets made from them."""
