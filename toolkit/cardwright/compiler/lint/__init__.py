"""A game's proofs in; diagnostics out, some with a fix."""
