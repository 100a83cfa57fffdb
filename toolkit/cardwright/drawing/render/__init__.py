"""A Face in; SVG, PNG or PDF drawing out. Nothing here measures or wraps text."""
