"""Snake, a second a step."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import permutations

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import RIGHT, Direction, step
from gridjudge.model.story import (
    Actor,
    Convention,
    Mark,
    Regions,
    Route,
    Scene,
    Step,
    Story,
    Tile,
    Tone,
    Tracking,
)
from gridjudge.problems.snake import game_of
from gridjudge.problems.snake.rules import START, Body, crawl, is_on_board
from gridjudge.text import Text

EMPTY, APPLE, SNAKE = range(3)

TURNS = {
    "": Text("", ""),
    "L": Text(" Then it turns left.", " 그리고 왼쪽으로 돕니다."),
    "D": Text(" Then it turns right.", " 그리고 오른쪽으로 돕니다."),
}


def steps(case: Case) -> Iterator[Step]:
    size, apples, turns = game_of(case)
    body, heading, second = deque([START]), RIGHT, 0
    caption = Text(
        "The start: the snake is one cell long and heads right.",
        "처음: 길이가 1인 뱀이 오른쪽을 보고 있습니다.",
    )
    yield Step({START: SNAKE}, partial(Scene, caption, _snake(body, heading)))
    tail = START
    for second, (body, heading) in enumerate(crawl(size, apples, turns), 1):
        ate = body[0] == tail
        changes = {body[-1]: SNAKE} if ate else {body[-1]: SNAKE, tail: EMPTY}
        yield Step(changes, partial(_crawled, second, body, heading, ate, turns.get(second, "")))
        tail = body[0]
    yield Step({}, partial(_crashed, second + 1, body, heading, size))


def _crawled(second: int, body: Body, heading: Direction, ate: bool, turn: str) -> Scene:
    caption = Text("Second {second:,}: it moves on.{turn}", "{second:,}초: 한 칸 나아갑니다.{turn}")
    if ate:
        caption = Text(
            "Second {second:,}: it eats an apple and grows to {length:,} cells.{turn}",
            "{second:,}초: 사과를 먹고 {length:,}칸으로 길어집니다.{turn}",
        )
    filled = caption.format(second=second, length=len(body), turn=TURNS[turn])
    return Scene(filled, _snake(body, heading))


def _crashed(second: int, body: Body, heading: Direction, size: int) -> Scene:
    ahead, marks = step(body[-1], heading), _snake(body, heading)
    obstacle = Text("the wall", "벽에")
    if is_on_board(ahead, size):
        obstacle = Text("its own body", "자기 몸에")
        marks.insert(0, Regions([[ahead]], Text("the crash", "부딪힌 칸"), Tone.RED))
    if ahead == body[0]:
        obstacle = Text("its tail, which has not moved yet", "아직 비키지 않은 꼬리에")
    caption = Text(
        "Second {second:,}: it hits {obstacle}, so the answer is {second}.",
        "{second:,}초: {obstacle} 부딪히므로 답은 {second}입니다.",
    )
    return Scene(caption.format(second=second, obstacle=obstacle), marks)


def _snake(body: Body, heading: Direction) -> list[Mark]:
    head = Actor(body[-1], "S", Text("the head", "머리"), Tone.YELLOW, heading)
    spine = Route(list(body), Text("from tail to head", "꼬리에서 머리까지"), Tone.YELLOW)
    return [spine, head] if len(body) > 1 else [head]


def marked(apple: int, snake: int) -> Convention:
    meanings: dict[float, int] = {apple: APPLE, snake: SNAKE}
    return Convention(lambda value: (meanings.get(value, EMPTY),))


def body_marked(snake: int) -> Convention:
    return Convention(
        lambda value: (SNAKE,) if value == snake else (EMPTY, APPLE),
        Text(
            "Only the snake is compared, not the apples.", "사과는 빼고 뱀의 위치만 비교했습니다."
        ),
    )


NUMBERED_BODY = Convention(lambda value: (SNAKE if value > 0 else APPLE if value else EMPTY,))

STORY = Story(
    steps,
    tiles={
        EMPTY: Tile(Text("empty", "빈칸"), Tone.EMPTY, "."),
        APPLE: Tile(Text("apple", "사과"), Tone.RED, "@"),
        SNAKE: Tile(Text("snake", "뱀"), Tone.GREEN, "o"),
    },
    tracking=Tracking(
        Text("After second {step}", "{step}초 뒤"),
        (
            *(marked(apple, snake) for apple, snake in permutations((1, 2, -1), 2)),
            NUMBERED_BODY,
            *map(body_marked, (1, 2, -1, 3, 4, 5, 9)),
        ),
        has_epilogue=True,
    ),
)
