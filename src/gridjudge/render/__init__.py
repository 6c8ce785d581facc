"""Showing a run step by step, and where a learner's program leaves it.

`recording` keeps the steps that can be shown. `comparison` runs the program, gets its grids from
`printed` and `traced`, and has `alignment` pair them with the right ones. `show` puts the two
together for the renderers: `terminal`, `page` and `gif`.
"""
