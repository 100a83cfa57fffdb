"""Untrusted SVG in; an inert, self-contained drawing out. Every SVG passes through here before any renderer."""
