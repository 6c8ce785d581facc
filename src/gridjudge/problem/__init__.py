"""What a problem is. `base` has the interface that judging and hunting use, for any problem;
`grid_problem` has the built-in kind, and the other modules the parts that its folder supplies.
"""
