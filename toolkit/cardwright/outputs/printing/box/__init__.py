"""A tuck box for the cards."""
