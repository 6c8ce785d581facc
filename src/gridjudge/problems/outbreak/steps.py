"""Laboratory 3: the best choice is made, and then the virus spreads a second a step."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.story import Mark, Regions, Scene, Step, Story, Tile, Tone
from gridjudge.problems.outbreak import lab_of
from gridjudge.problems.outbreak.rules import EMPTY, NEVER, VIRUS, WALL, arrivals, finishes
from gridjudge.text import Text, counted

ACTIVE = 3


def steps(case: Case) -> Iterator[Step]:
    lab = lab_of(case)
    seconds = finishes(lab, lab.empty)
    start = Text(
        f"The start: {counted(len(seconds), 'way')} to choose {lab.to_choose} of the viruses.",
        f"처음: 바이러스 {lab.to_choose}개를 고르는 방법은 {len(seconds)}가지입니다.",
    )
    yield Step({}, partial(Scene, start))
    best = min(seconds, key=seconds.__getitem__)
    arrival, empty, dormant = arrivals(lab, best), set(lab.empty), set(lab.viruses)
    for second, cells in groupby(arrival, arrival.__getitem__):
        if second > seconds[best]:
            break
        reached = set(cells)
        fallen, woken = sorted(reached & empty), sorted(reached & dormant)
        empty, dormant = empty - reached, dormant - reached
        caption = _spread(second, fallen, woken, len(empty)) if second else _chosen(seconds[best])
        marks = _outlined(fallen, Text("just infected", "방금 퍼진 칸"), Tone.YELLOW)
        marks += _outlined(woken, Text("just woken", "방금 깨어난 바이러스"), Tone.BLUE)
        yield Step(dict.fromkeys(sorted(reached), ACTIVE), partial(Scene, caption, marks))
    yield Step({}, partial(_end, seconds[best], sorted(empty), sorted(dormant)))


def _outlined(cells: list[Cell], meaning: Text, tone: Tone) -> list[Mark]:
    return [Regions([cells], meaning, tone)] if cells else []


def _chosen(finish: int) -> Text:
    if finish < NEVER:
        return Text("Second 0: no choice is faster than this.", "0초: 가장 빠른 조합을 고릅니다.")
    return Text(
        "Second 0: every choice fails. This is the first.",
        "0초: 모든 조합이 실패합니다. 첫 조합을 봅니다.",
    )


def _spread(second: int, fallen: list[Cell], woken: list[Cell], left: int) -> Text:
    if not fallen:
        return Text(
            f"Second {second}: it wakes {counted(len(woken), 'virus', 'viruses')} and takes no "
            "empty cell, but the second passes.",
            f"{second}초: 바이러스 {len(woken)}개를 깨울 뿐이지만 그래도 1초가 흐릅니다.",
        )
    return Text(
        f"Second {second}: it takes {counted(len(fallen), 'empty cell')}, leaving {left:,}.",
        f"{second}초: 빈칸 {len(fallen)}개에 퍼지고 {left:,}개가 남습니다.",
    )


def _end(finish: int, empty: list[Cell], dormant: list[Cell]) -> Scene:
    if empty:
        caption = Text(
            f"It spreads no further and misses {counted(len(empty), 'cell')}. The answer is -1.",
            f"더 퍼지지 못하는데 빈칸 {len(empty):,}개가 남았습니다. 답은 -1입니다.",
        )
        return Scene(caption, _outlined(empty, Text("never reached", "닿지 못한 칸"), Tone.GREEN))
    caption = Text(
        f"No cell is empty at second {finish}, so the answer is {finish}.",
        f"{finish}초에 빈칸이 하나도 없으므로 답은 {finish}입니다.",
    )
    return Scene(caption, _outlined(dormant, Text("need not wake", "깨우지 않아도 됨"), Tone.GREEN))


STORY = Story(
    steps,
    tiles={
        EMPTY: Tile(Text("empty", "빈칸"), Tone.EMPTY, "."),
        WALL: Tile(Text("wall", "벽"), Tone.WALL, "#"),
        VIRUS: Tile(Text("dormant virus", "비활성 바이러스"), Tone.PURPLE, "z"),
        ACTIVE: Tile(Text("active virus", "활성 바이러스"), Tone.RED, "*"),
    },
)
