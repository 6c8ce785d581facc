"""Finding the step at which a program leaves the right run.

`comparison` runs the program, gets its grids from `printed` and `traced`, and has `alignment` pair
them with the right ones. `summary` puts the result into words.
"""
