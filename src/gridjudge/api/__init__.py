"""The use cases, for every front end: the command line, and the calls of `gridjudge` itself.

Each takes plain values and returns a complete, immutable report. None prints. This file imports
nothing, so that `solve` does not pay for the engine.
"""
