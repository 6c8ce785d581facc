"""A module for each language: its default settings, its family and its host."""
