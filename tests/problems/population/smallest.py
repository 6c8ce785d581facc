from gridjudge.grid.case import Case


def every_input(layout, rows, columns):
    """A single country has no border, so L and R are never looked at."""
    assert rows == columns == 1, "too many to try"
    return (Case.of([[people]], L=1, R=100) for people in range(101))
