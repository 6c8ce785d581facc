"""The search for a small change to the learner's own source that makes it pass.

`edits.py` proposes, `screening.py` tries thousands cheaply, `verification.py` judges the few that
are left, and `search.py` decides what to try next. None of them knows any problem.
"""
