"""2048, a move a step: the fewest moves that make the largest tile."""

from collections.abc import Iterator

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import DOWN, LEFT, RIGHT, UP, Cell, Direction, by_cell
from gridjudge.model.directions import TOWARDS
from gridjudge.model.story import (
    Inset,
    Labels,
    Mark,
    Regions,
    Scene,
    State,
    Story,
    Tile,
    Tone,
    from_states,
)
from gridjudge.problems.merge import board_of, rules
from gridjudge.problems.merge.rules import EMPTY, Board, Plan, Row, largest_tile
from gridjudge.text import Text, counted

ARROWS = {UP: "↑", RIGHT: "→", DOWN: "↓", LEFT: "←"}


@from_states
def steps(case: Case) -> Iterator[State]:
    board = board_of(case)
    plans = rules.reachable(board)
    end = max(plans, key=largest_tile)  # the first of the best, so none has a shorter plan
    plan, best = plans[end], largest_tile(end)
    caption = Text(
        f"The start: no five moves make a tile larger than {best}, so that is the answer.",
        f"처음: 어떻게 다섯 번을 밀어도 더 큰 블록은 생기지 않으므로 답은 {best}입니다.",
    )
    if plan:
        caption = Text(
            f"The start: the best tile, {best}, takes at least {counted(len(plan), 'move')}.",
            f"처음: 가장 큰 블록({best})을 만들려면 최소 {len(plan)}번 이동해야 합니다.",
        )
    yield by_cell(board), Scene(caption, [_progress(plan, 0)] if plan else [])
    for done, direction in enumerate(plan, 1):
        before, board = board, rules.moved(board, direction)
        yield by_cell(board), _scene(plan, done, before, board)


def _scene(plan: Plan, done: int, before: Board, after: Board) -> Scene:
    new = _new_tiles(before, plan[done - 1])
    marks: list[Mark] = [_progress(plan, done)]
    if new:
        meaning = Text(
            "new, so it merges no more in this move", "새 블록: 이번에는 더 합쳐지지 않음"
        )
        sums = {cell: f"{tile // 2}×2" for cell, tile in new.items()}
        marks.append(Regions([[cell] for cell in new], meaning, Tone.GREEN))
        marks.append(Labels(sums, Text("what merged", "합쳐진 블록")))
    caption = Text(
        "Move {done}, {way}: {merges}, and the {what} is {tile}.",
        "{done}번째, {way}: {merges}, {what}은 {tile}입니다.",
    ).format(
        done=done,
        way=TOWARDS[plan[done - 1]],
        merges=Text(counted(len(new), "merge"), f"{len(new)}쌍이 합쳐지고")
        if new
        else Text("tiles only slide", "블록이 밀리기만 하고"),
        what=Text("answer", "답") if done == len(plan) else Text("largest tile", "가장 큰 블록"),
        tile=largest_tile(after),
    )
    return Scene(caption, marks)


def _new_tiles(before: Board, direction: Direction) -> dict[Cell, int]:
    rows = tuple(map(_only_new, rules.mirrored(before, direction)))
    return {cell: tile for cell, tile in by_cell(rules.mirrored(rows, direction)).items() if tile}


def _only_new(row: Row) -> Row:
    """The row after a push to the left, without the tiles that did not merge."""
    old, new = filter(None, row), []
    for tile in rules.pushed_left(row):
        is_new = tile != next(old, EMPTY)
        if is_new:
            next(old)  # the other half
        new.append(tile if is_new else EMPTY)
    return tuple(new)


def _progress(plan: Plan, done: int) -> Inset:
    rows = [[ARROWS[way], str(count) if count <= done else ""] for count, way in enumerate(plan, 1)]
    return Inset(rows, Text("the moves", "이동 순서"))


STORY = Story(
    steps,
    quantity=Text("tile", "블록"),
    tone=Tone.ORANGE,
    tiles={EMPTY: Tile(Text("empty", "빈칸"), Tone.EMPTY, ".")},
)
