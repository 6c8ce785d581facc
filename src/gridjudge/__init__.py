"""gridjudge."""
