"""Markers and dice as solids for a 3D printer. Lengths here are millimetres, and y points up."""
