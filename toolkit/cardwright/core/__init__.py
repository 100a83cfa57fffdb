"""What every other package uses: diagnostics, limits, safe file writing, the cache, workers and the sandbox."""
