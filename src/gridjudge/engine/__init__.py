"""Checking a program: judge it, hunt for a counter-example, shrink it, name the cause."""
