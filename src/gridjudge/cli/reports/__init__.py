"""What the commands that run a program print about it."""
