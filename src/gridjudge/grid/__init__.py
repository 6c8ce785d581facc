"""Grids: their shape in memory, their form as text, and the searches that problems share."""
