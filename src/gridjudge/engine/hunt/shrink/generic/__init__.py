"""Shrinking an input whose problem we know only through its own programs."""
