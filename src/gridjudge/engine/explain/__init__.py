"""Saying why a program fails."""
