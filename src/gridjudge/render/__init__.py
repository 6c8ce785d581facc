"""Showing a run step by step, and where a learner's program leaves it.

`recording` keeps the steps that can be shown, and `replay` puts the learner's grids beside them
for the renderers: `terminal`, `page` and `gif`.
"""
