"""Judging a program, hunting for its smallest counter-example, and explaining it.

`stages` puts the three packages together. Nothing here prints, or stores anything of the user's.
"""
