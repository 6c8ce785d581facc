"""Searching for a failing input, and shrinking it."""
