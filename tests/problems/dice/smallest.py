from gridjudge.grid.case import Case


def every_input(layout, rows, columns):
    """On one cell every command is skipped and every number stays 0, so one command is enough."""
    assert rows == columns == 1, "too many to try"
    return (Case.of([[0]], [(command,)], x=0, y=0) for command in range(1, 5))
