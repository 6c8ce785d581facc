"""Balls on a chessboard; in a step, every ball that can roll moves one cell.

A long slope has over 100,000 steps, and each may change as many cells. So no step is simulated:
where the balls are after any number of steps comes from jumps of 1, 2, 4, … cells.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from gridjudge.grid.case import Case, Grid
from gridjudge.grid.geometry import Cell, around
from gridjudge.model.story import Arrows, Labels, Mark, Regions, Scene, Step, Story, Tile, Tone
from gridjudge.text import Text, counted

# For each cell in reading order, the index of another.
Jump = NDArray[np.intp]

WAYS = [(0, 0), *around((0, 0))]


def steps(case: Case) -> Iterator[Step]:
    rows, columns, numbers = case.grid
    ways = ways_down(case.grid)
    start = np.arange(rows * columns)
    jumps = [start + np.array([down * columns + right for down, right in WAYS])[ways]]
    rolls = (ways > 0).astype(np.intp)
    while not np.array_equal(twice := jumps[-1][jumps[-1]], jumps[-1]):
        rolls += rolls[jumps[-1]]
        jumps.append(twice)

    cells = [(row, column) for row in range(rows) for column in range(columns)]
    basins: dict[int, list[Cell]] = {}
    for cell, rest in zip(cells, jumps[-1].tolist(), strict=True):
        basins.setdefault(rest, []).append(cell)
    marks = (
        Regions(
            list(basins.values()), Text("balls that end together", "같은 칸에 모이는 공의 범위")
        ),
        Arrows(
            {cell: WAYS[way] for cell, way in zip(cells, ways.tolist(), strict=True) if way},
            Text("to the lowest neighbour", "가장 작은 이웃 칸 쪽"),
        ),
        Labels(
            dict(zip(cells, map(str, numbers), strict=True)),
            Text("the number on the board", "칸에 적힌 수"),
        ),
    )
    rests = [[cells[rest]] for rest in basins]
    ending = (*marks, Regions(rests, Text("where they rest", "공이 멈춘 칸"), Tone.PURPLE))
    still_rolling = len(cells) - np.bincount(rolls).cumsum()
    for done, rolling in enumerate(still_rolling.tolist()):
        yield Step(
            {},
            partial(scene, done, rolling, len(basins), marks if rolling else ending),
            partial(balls_after, done, jumps, case.grid),
        )


def ways_down(grid: Grid) -> NDArray[np.intp]:
    """For each cell, which of WAYS leads to the lowest of its 3×3 block."""
    rows, columns, numbers = grid
    board = np.array(numbers, dtype=np.int64).reshape(rows, columns)
    walled = np.pad(board, 1, constant_values=2**32)
    blocks = [walled[1 + down :, 1 + right :][:rows, :columns] for down, right in WAYS]
    lowest: NDArray[np.intp] = np.array(blocks).argmin(axis=0)
    return lowest.reshape(-1)


def balls_after(done: int, jumps: list[Jump], board: Grid) -> Grid:
    balls = np.ones(len(jumps[0]))
    for power, jump in enumerate(jumps):
        if done >> power & 1:
            balls = np.bincount(jump, balls, len(balls)).astype(float, copy=False)
    return board._replace(cells=balls.astype(np.intc).data)


def scene(done: int, rolling: int, basins: int, marks: tuple[Mark, ...]) -> Scene:
    when = Text(f"After {counted(done, 'roll')}", f"{done:,}칸 구른 뒤")
    if not done:
        when = Text("The start", "처음")
    caption = Text(
        f"{when.en}: {counted(rolling, 'ball')} can still roll.",
        f"{when.ko}: 공 {rolling:,}개가 더 굴러갑니다.",
    )
    if not rolling:
        caption = Text(
            f"{when.en}: all at rest, on {counted(basins, 'cell')}. These counts are the answer.",
            f"{when.ko}: 공이 모두 {basins:,}칸에 모여 멈췄습니다. 칸마다의 개수가 답입니다.",
        )
    return Scene(caption, marks)


STORY = Story(
    steps,
    quantity=Text("balls", "공의 수"),
    tone=Tone.BLUE,
    tiles={0: Tile(Text("no ball", "공 없음"), Tone.EMPTY)},
)
