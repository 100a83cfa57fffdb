"""Makes card files of a sheet. planning.py runs the steps: reading, understanding, defining, merging, writing."""
