"""Shark primary school, a pupil a step, with the seats as that pupil saw them."""

from collections.abc import Iterator
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.story import (
    EXACT,
    Convention,
    Labels,
    Mark,
    Regions,
    Scene,
    Step,
    Story,
    Tile,
    Tone,
    Tracking,
)
from gridjudge.problems.seats import likes_in
from gridjudge.problems.seats.rules import POINTS, Likes, Seating, Turn, liked_neighbours, turns
from gridjudge.text import Text

_MERITS = Text("liked/free neighbours", "이웃의 좋아하는 학생/빈자리 수")


def steps(case: Case) -> Iterator[Step]:
    likes, seating = likes_in(case), Seating()
    yield Step({}, partial(Scene, Text("The start: every seat is free.", "처음: 빈 교실입니다.")))
    for turn in turns(case.grid.rows, likes):
        seating[turn.pupil] = turn.seat
        liked = [seating[pupil] for pupil in likes[turn.pupil] if pupil in seating]
        yield Step({turn.seat: turn.pupil}, partial(_sits, turn, liked))
    yield Step({}, partial(_scored, seating, likes))


def _sits(turn: Turn, liked: list[Cell]) -> Scene:
    caption = Text(
        "Pupil {pupil} takes ({row}, {column}): {reason}.",
        "{pupil}번 학생이 {row}행 {column}열에 앉습니다. {reason}입니다.",
    ).format(pupil=turn.pupil, row=turn.seat[0] + 1, column=turn.seat[1] + 1, reason=_reason(turn))
    marks: list[Mark] = [
        Regions([[turn.seat]], Text("just taken", "방금 앉은 자리"), Tone.ORANGE),
        Labels({seat: "{}/{}".format(*merit) for seat, merit in turn.merits.items()}, _MERITS),
    ]
    if liked:
        marks.append(Regions([liked], Text("whom this pupil likes", "좋아하는 학생"), Tone.GREEN))
    return Scene(caption, marks)


def _reason(turn: Turn) -> Text:
    liked, free = best = turn.merits[turn.seat]
    rivals = [merit for merit in turn.merits.values() if merit[0] == liked]
    if len(turn.merits) == 1:
        return Text("the last free seat", "마지막 남은 자리")
    if len(rivals) == 1:
        return Text(
            f"it has the most liked neighbours, {liked}",
            f"이웃에 좋아하는 학생이 {liked}명으로 가장 많은 자리",
        )
    if (ties := rivals.count(best)) == 1:
        return Text(
            f"of the seats with {liked} liked, it has the most free neighbours, {free}",
            f"이웃에 좋아하는 학생이 {liked}명인 곳 중 빈자리가 {free}개로 가장 많은 자리",
        )
    return Text(
        f"the first of {ties} seats that tie, with {liked} liked and {free} free",
        f"이웃의 좋아하는 학생 {liked}명, 빈자리 {free}개로 비긴 {ties}곳 중 가장 앞선 자리",
    )


def _scored(seating: Seating, likes: Likes) -> Scene:
    points = {seat: POINTS[count] for seat, count in liked_neighbours(seating, likes).items()}
    caption = Text(
        "Only now are the pupils scored. The sum, and so the answer, is {total}.",
        "모두 앉은 뒤에야 점수를 매깁니다. 모두 더하면 답은 {total}입니다.",
    ).format(total=sum(points.values()))
    labels = Labels({seat: f"+{score}" for seat, score in points.items()}, Text("score", "점수"))
    return Scene(caption, [labels])


FREE_AS_MINUS_ONE = Convention(
    lambda value: (max(value, 0),),
    Text("A number below 0 is read as a free seat.", "0보다 작은 값은 빈자리로 보았습니다."),
)

STORY = Story(
    steps,
    quantity=Text("pupil", "학생 번호"),
    tone=Tone.BLUE,
    tiles={0: Tile(Text("free", "빈자리"), Tone.EMPTY, ".")},
    tracking=Tracking(
        Text("After turn {step}", "{step}번째 학생이 앉은 뒤"),
        (EXACT, FREE_AS_MINUS_ONE),
        has_epilogue=True,
    ),
)
