"""A module for each of the commands that `cli/parser.py` lists."""
