"""Programs that run as processes of their own, between gridjudge and the learner's program.

They import nothing of gridjudge's. `wire.py` describes the protocol that all of them speak.
"""
