"""A Pack in; `cardwright stats` out, as text or a page. The figures themselves are in figures/balance.py."""
