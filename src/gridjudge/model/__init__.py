"""What a problem is. `problem` has the interface that judging and hunting use. `simulation` has
what a built-in problem declares, and `grid_problem` joins the two.
"""
