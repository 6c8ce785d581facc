"""Judging: a submission, its limits and verdicts, and the fixed suite."""
