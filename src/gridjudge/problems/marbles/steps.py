"""Marble escape 2: the winning tilts one by one, or else the search that finds none."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import DOWN, LEFT, RIGHT, UP, Cell
from gridjudge.model.story import (
    Actor,
    Inset,
    Mark,
    Regions,
    Route,
    Scene,
    Step,
    Story,
    Tile,
    Tone,
    changed,
)
from gridjudge.problems.marbles import ALPHABET, BLUE, FLOOR, HOLE, PIECES, RED, WALL, rules
from gridjudge.problems.marbles.rules import MAX_TILTS, Board, Marbles, Plan
from gridjudge.text import Text, counted

TOWARDS = {
    UP: Text("up", "위쪽"),
    RIGHT: Text("right", "오른쪽"),
    DOWN: Text("down", "아래쪽"),
    LEFT: Text("left", "왼쪽"),
}
ARROWS = {UP: "↑", RIGHT: "→", DOWN: "↓", LEFT: "←"}


def steps(case: Case) -> Iterator[Step]:
    board, start = rules.read_board(case.grid.strings(ALPHABET))
    plan = rules.winning_plan(start, board)
    return _win(start, board, plan) if plan else _search(start, board)


def _win(marbles: Marbles, board: Board, plan: Plan) -> Iterator[Step]:
    caption = Text(
        f"The start: the shortest win takes {counted(len(plan), 'tilt')}.",
        f"처음: 가장 적게는 {len(plan)}번 기울여서 성공합니다.",
    )
    yield Step({}, partial(Scene, caption, [*_discs(marbles), _progress(plan, 0)]))
    for done, direction in enumerate(plan, 1):
        before, marbles = marbles, rules.tilt(marbles, direction, board)
        changes = changed(_cells(before, board), _cells(marbles, board))
        yield Step(changes, partial(_tilt_scene, plan, done, before, marbles))


def _cells(marbles: Marbles, board: Board) -> dict[Cell, int]:
    return {marbles.red: RED, marbles.blue: BLUE} | {board.hole: HOLE}


def _discs(marbles: Marbles) -> list[Mark]:
    return [
        Actor(marbles.red, "R", PIECES[RED], Tone.RED),
        Actor(marbles.blue, "B", PIECES[BLUE], Tone.BLUE),
    ]


def _progress(plan: Plan, done: int) -> Inset:
    rows = [[ARROWS[way], str(count) if count <= done else ""] for count, way in enumerate(plan, 1)]
    return Inset(rows, Text("the winning tilts", "기울이는 순서"))


def _tilt_scene(plan: Plan, done: int, before: Marbles, after: Marbles) -> Scene:
    red, blue = _track(before.red, after.red), _track(before.blue, after.blue)
    caption = Text(
        "Tilt {done}, {towards}: red rolls {cells} and blue {blue}.",
        "{done}번째, {towards}: 빨간 구슬은 {red}칸, 파란 구슬은 {blue}칸 구릅니다.",
    )
    if done == len(plan):
        caption = Text(
            "Tilt {done}, {towards}: red drops and blue does not, so the answer is {done}.",
            "{done}번째, {towards}: 빨간 구슬만 구멍에 빠졌으므로 답은 {done}입니다.",
        )
    routes = (
        Route(red, Text("red's way", "빨간 구슬이 구른 길"), Tone.RED),
        Route(blue, Text("blue's way", "파란 구슬이 구른 길"), Tone.BLUE),
    )
    return Scene(
        caption.format(
            done=done,
            towards=TOWARDS[plan[done - 1]],
            cells=counted(len(red) - 1, "cell"),
            red=len(red) - 1,
            blue=len(blue) - 1,
        ),
        [*(r for r in routes if len(r.cells) > 1), *_discs(after), _progress(plan, done)],
    )


def _track(start: Cell, end: Cell) -> list[Cell]:
    """The cells of a straight roll, in order."""
    (top, left), (bottom, right) = sorted((start, end))
    cells = [(row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)]
    return cells if start < end else cells[::-1]


def _search(start: Marbles, board: Board) -> Iterator[Step]:
    caption = Text(
        "The start: no ten tilts win. Here is where the search takes the marbles.",
        "처음: 10번 안에는 성공할 수 없습니다. 구슬이 갈 수 있는 곳을 차례로 봅니다.",
    )
    yield Step({}, partial(Scene, caption, _discs(start)))
    for tilts, reached in enumerate(islice(rules.rounds(start, board), MAX_TILTS), 1):
        yield Step({}, partial(_round_scene, tilts, start, list(reached)))


def _round_scene(tilts: int, start: Marbles, reached: list[Marbles]) -> Scene:
    when = Text(f"After {counted(tilts, 'tilt')}", f"{tilts}번 기울인 뒤")
    if not reached:
        caption = Text(
            "{when}: nothing is new, or blue drops, so the answer is -1.",
            "{when}: 이미 본 배치이거나 파란 구슬이 빠지는 경우뿐이므로 답은 -1입니다.",
        )
        return Scene(caption.format(when=when), _discs(start))
    caption = Text(
        "{when}: {states} for the pair, with red still on the board.",
        "{when}: 새로운 배치가 {count:,}가지이고, 빨간 구슬은 아직 빠지지 않았습니다.",
    )
    if tilts == MAX_TILTS:
        caption = Text(
            "{when}: red is still on the board and no tilt is left, so the answer is -1.",
            "{when}: 빨간 구슬이 빠지지 않았고 더 기울일 수 없으므로 답은 -1입니다.",
        )
    reds, blues = ([[cell] for cell in sorted(set(cells))] for cells in zip(*reached, strict=True))
    return Scene(
        caption.format(when=when, count=len(reached), states=counted(len(reached), "new state")),
        [
            Regions(blues, Text("where blue can be", "파란 구슬이 있을 수 있는 칸"), Tone.BLUE),
            Regions(reds, Text("where red can be", "빨간 구슬이 있을 수 있는 칸"), Tone.RED),
            *_discs(start),
        ],
    )


STORY = Story(
    steps,
    tiles={
        FLOOR: Tile(Text("floor", "빈칸"), Tone.EMPTY, "."),
        WALL: Tile(Text("wall", "벽"), Tone.WALL, "#"),
        HOLE: Tile(PIECES[HOLE], Tone.GREEN, "O"),
        RED: Tile(PIECES[RED], Tone.EMPTY, "R"),
        BLUE: Tile(PIECES[BLUE], Tone.EMPTY, "B"),
    },
)
