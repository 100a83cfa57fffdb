"""Bounds on boards and scenarios, beyond those in their schemas. docs/reference/scenario-ops.md lists them."""

TILE_SIDE = 100
DRAWN_SQUARES = 20_000
"""In all the tiles of one board."""
LAID_SQUARES = 10_000
"""In one layout."""
SEARCH_STEPS = 2_000_000
"""Comparisons of tiles and exits while joining one random layout."""
SCENARIO_OPS = 1_000
"""In one scenario's file."""
SETUP_ACTIONS = 100
"""In one set-up, with its repeats written out."""
STAGINGS = 100
"""The layouts of a scenario and of each of its variants, added up."""
