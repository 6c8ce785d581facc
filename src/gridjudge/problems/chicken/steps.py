"""Chicken delivery: a choice of shops a step, and then the best one again."""

from collections.abc import Iterator
from functools import partial
from math import inf

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, cells_with
from gridjudge.model.story import Labels, Mark, Route, Scene, Step, Story, Tile, Tone
from gridjudge.problems.chicken import HOUSES, SHOPS, game_of
from gridjudge.problems.chicken.rules import EMPTY, HOUSE, SHOP, Choice, costs, distance
from gridjudge.text import Noun, Text

CLOSED = 3
MAX_ROUTES = 12  # More would hide one another.

WAYS = Noun("way", "방법", "가지")
START = Text(
    "The start: {ways} to keep {keep} of {shops}.",
    "처음: {shops} 중 {keep}개를 남기는 {ways}를 살펴봅니다.",
)
BETTER = Text(
    "Choice {count:,}: the distances add up to {cost:,}, the least so far.",
    "{count:,}번째 선택: 거리의 합은 {cost:,}입니다. 지금까지 중 가장 작습니다.",
)
NO_BETTER = Text(
    "Choice {count:,}: the distances add up to {cost:,}. The least so far is still {least:,}.",
    "{count:,}번째 선택: 거리의 합은 {cost:,}입니다. 최솟값은 그대로 {least:,}입니다.",
)
END = Text(
    "No choice does better than this one, so the answer is {least}.",
    "이보다 나은 선택이 없으므로 답은 {least}입니다.",
)


def steps(case: Case) -> Iterator[Step]:
    city, keep = game_of(case)
    houses, tried = sorted(cells_with(HOUSE, case.grid.lists())), costs(city, keep)

    def opening(choice: Choice, caption: Text) -> Step:
        shops = {shop: SHOP if shop in choice else CLOSED for shop in city}
        return Step(shops, partial(_deliveries, caption, houses, choice))

    start = START.format(ways=WAYS.counted(len(tried)), keep=keep, shops=SHOPS.counted(len(city)))
    yield Step({}, partial(Scene, start))
    least = inf
    for count, (choice, cost) in enumerate(tried.items(), 1):
        caption = BETTER if cost < least else NO_BETTER
        least = min(least, cost)
        yield opening(choice, caption.format(count=count, cost=cost, least=least))
    yield opening(min(tried, key=tried.__getitem__), END.format(least=least))


def _deliveries(caption: Text, houses: list[Cell], choice: Choice) -> Scene:
    nearest = {house: min(choice, key=partial(distance, house)) for house in houses}
    distances = {house: str(distance(house, shop)) for house, shop in nearest.items()}
    marks: list[Mark] = [
        Labels(
            distances, Text("distance to the nearest open shop", "가장 가까운 치킨집까지의 거리")
        )
    ]
    for house, shop in nearest.items() if len(houses) <= MAX_ROUTES else ():
        corners = dict.fromkeys([shop, (shop[0], house[1]), house])
        marks.append(Route(list(corners), Text("a shortest way", "최단 배달 경로")))
    return Scene(caption, marks)


STORY = Story(
    steps,
    tiles={
        EMPTY: Tile(Text("empty", "빈칸"), Tone.EMPTY, "."),
        HOUSE: Tile(HOUSES.text, Tone.BLUE, "H"),
        SHOP: Tile(Text("open shop", "문을 연 치킨집"), Tone.YELLOW, "S"),
        CLOSED: Tile(Text("closed shop", "문을 닫은 치킨집"), Tone.WALL, "x"),
    },
)
