"""Cardwright: check, draw, print and publish tabletop cards.

The public interface is the `cardwright` command and the file formats. Every module below this one is private.
"""

__version__ = "0.1.0"
__all__ = ["__version__"]
