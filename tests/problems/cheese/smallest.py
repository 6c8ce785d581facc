from gridjudge.grid.geometry import sides


def no_cheese_lasts_until_a_hole_matters(claim, rows, columns):
    """The first hour opens no hole, and leaves the ring inside the border all air. If every cell
    within that ring touches it, the second hour melts all that is left, holes or not.
    """
    core = {(row, column) for row in range(2, rows - 2) for column in range(2, columns - 2)}
    assert not any(core.issuperset(sides(cell)) for cell in core)


ARGUMENTS = {"holes-never-open": no_cheese_lasts_until_a_hole_matters}
