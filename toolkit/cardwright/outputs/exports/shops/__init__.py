"""Fronts and backs at a print shop's exact sizes. Each shop is a YAML file here."""
