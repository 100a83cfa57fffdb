"""The wiki on loopback, redrawn as its sources are saved."""
