"""Finding the step at which a program leaves the right run.

A program's grids are `traced`, or else read from what it `printed`. On some small `samples`,
`evidence` decides which of them is the simulation's grid, and when a step ends: that is a
`witness`. Only a witness is followed on the input in question (`following`), and `writes` finds the
line. `observing` makes these runs for `comparison`; `findings` and `summary` have the words.
"""
