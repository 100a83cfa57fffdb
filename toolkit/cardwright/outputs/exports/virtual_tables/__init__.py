"""Virtual tables. `contents` and `setups` say what lies on one, and the other modules write that in each format."""
