"""Bounds on boards, each well above real use. The schemas bound every list. docs/scenarios.md lists both."""

TILE_SIDE = 100
DRAWN_SQUARES = 20_000
"""In all the tiles of one board."""
LAID_SQUARES = 10_000
"""In one layout."""
SEARCH_STEPS = 2_000_000
"""Comparisons of tiles and exits while joining one random layout."""
