"""The fireballs: a step for each round's move, and another for its splits."""

from collections.abc import Iterator
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.story import (
    Arrows,
    Labels,
    Mark,
    Regions,
    Scene,
    Step,
    Story,
    Tile,
    Tone,
    changed,
)
from gridjudge.problems.fireballs import FIREBALL, flight_of
from gridjudge.problems.fireballs.rules import DIRECTIONS, Sky, pieces, rounds, total_mass
from gridjudge.text import Text, counted, joined

_OTHERS = Text("The other meetings split too.", "만난 다른 칸에서도 나뉩니다.")


def steps(case: Case) -> Iterator[Step]:
    size, sky, count = flight_of(case)
    start = Text("The start: {balls}.", "처음: {balls}가 있습니다.")
    start = start.format(balls=FIREBALL.counted(len(case.records)))
    yield Step(_masses(sky), partial(_scene, start, sky, []))
    number = 0
    for number, (landed, after) in enumerate(rounds(size, sky, count), 1):
        crowded = sorted(cell for cell, met in landed.items() if len(met) > 1)
        caption = _moved(number, len(crowded))
        yield Step(
            changed(_masses(sky), _masses(landed)), partial(_scene, caption, landed, crowded)
        )
        if crowded:
            caption = _split(number, crowded[0], landed)
            if crowded[1:]:
                caption = joined(" ", (caption, _OTHERS))
            changes = changed(_masses(landed), _masses(after))
            yield Step(changes, partial(_scene, caption, after, crowded))
        sky = after
    yield Step({}, partial(_scene, _end(total_mass(sky), number < count, size), sky, []))


def _masses(sky: Sky) -> dict[Cell, int]:
    return {cell: sum(ball.mass for ball in balls) for cell, balls in sky.items()}


def _moved(number: int, meetings: int) -> Text:
    if not meetings:
        return Text(f"Round {number}: all move; none meet.", f"{number}라운드: 이동만 합니다.")
    return Text(
        f"Round {number}: all move, and some meet, in {counted(meetings, 'cell')}.",
        f"{number}라운드: 모두 이동하고, {meetings}칸에서 서로 만납니다.",
    )


def _split(number: int, cell: Cell, landed: Sky) -> Text:
    met, piece = landed[cell], pieces(landed[cell])[0]
    caption = Text(
        "Round {number}: {count} at {cell} become four of mass {masses}÷5 → {mass}, {fate}.",
        "{number}라운드: {cell}의 {count}개가 질량 {masses}÷5 → {mass}인 넷으로 나뉩니다. {fate}.",
    )
    fate = Text(
        "speed {speeds}÷{count} → {speed}; {ways}", "속력 {speeds}÷{count} → {speed}, {ways}"
    )
    ways = Text("same parity, so straight", "홀짝이 같아 상하좌우")
    if piece.direction:
        ways = Text("mixed parity, so diagonal", "홀짝이 섞여 대각선")
    speeds = sum(ball.speed for ball in met)
    fate = fate.format(speeds=speeds, count=len(met), speed=piece.speed, ways=ways)
    return caption.format(
        number=number,
        count=len(met),
        cell=(cell[0] + 1, cell[1] + 1),
        masses=sum(ball.mass for ball in met),
        mass=piece.mass,
        fate=fate if piece.mass else Text("which vanish", "질량이 없어 사라집니다"),
    )


def _end(total: int, is_early: bool, size: int) -> Text:
    if not total:
        return Text(
            "There is no fireball, so the answer is 0.", "파이어볼이 없으므로 답은 0입니다."
        )
    if is_early:
        return Text(
            f"None met in {counted(size, 'round')}, and now it all repeats. The answer is {total}.",
            f"{size}라운드 동안 만나지 않았고 이제 되풀이될 뿐이므로 답은 {total}입니다.",
        )
    return Text(f"The masses add up to {total}: the answer.", f"질량을 더하면 답은 {total}입니다.")


def _scene(caption: Text, sky: Sky, crowded: list[Cell]) -> Scene:
    marks: list[Mark] = []
    if crowded:
        marks.append(Regions([crowded], Text("a meeting", "만난 칸"), Tone.BLUE))
    for number, way in enumerate(DIRECTIONS):
        if cells := [cell for cell in sky if any(ball.direction == number for ball in sky[cell])]:
            marks.append(Arrows(dict.fromkeys(cells, way), Text("direction", "방향")))
    speeds = {cell: {ball.speed for ball in balls} for cell, balls in sky.items()}
    labels = {cell: f"s{min(each)}" for cell, each in speeds.items() if len(each) == 1}
    return Scene(caption, [*marks, Labels(labels, Text("speed", "속력"))])


STORY = Story(
    steps,
    quantity=Text("mass in the cell", "칸의 질량 합"),
    tone=Tone.ORANGE,
    tiles={0: Tile(Text("empty", "빈칸"), Tone.EMPTY, ".")},
)
