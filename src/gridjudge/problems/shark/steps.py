"""Baby shark, a meal a step."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.grid.search import path_to, waves
from gridjudge.model.story import (
    EXACT,
    Actor,
    Convention,
    Inset,
    Labels,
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
from gridjudge.problems.shark import rules
from gridjudge.problems.shark.rules import WATER, Prey, Sea, Shark
from gridjudge.text import Text


def steps(case: Case) -> Iterator[Step]:
    sea, shark = rules.sea_and_shark(case.grid.lists())
    yield Step({shark.cell: WATER}, partial(start, sea, shark))
    seconds = 0
    for prey in rules.hunt(sea, shark):
        seconds += prey.distance
        fish, sea[prey.cell] = sea[prey.cell], WATER
        yield Step({prey.cell: WATER}, partial(meal, sea, shark, prey, fish, seconds))
        shark = rules.after_meal(shark, prey.cell)


def start(sea: Sea, shark: Shark) -> Scene:
    caption = Text("The start: the shark has size 2.", "처음: 상어의 크기는 2입니다.")
    return scene(caption, [], sea, shark, seconds=0)


def meal(sea: Sea, shark: Shark, prey: Prey, fish: int, seconds: int) -> Scene:
    """`shark` is as it was before the meal; the prey, of size `fish`, has already left `sea`."""
    fed = rules.after_meal(shark, prey.cell)
    marks: list[Mark] = [Route(way_to(prey, sea, shark), Text("the way it swam", "헤엄쳐 온 길"))]
    nearest = rules.nearest_prey(sea, shark)
    if rivals := [cell for distance, cell in nearest if distance == prey.distance]:
        meaning = Text("as near, but lower or further right", "거리는 같지만 순서에서 밀린 물고기")
        marks.append(Labels(dict.fromkeys(rivals, f"={prey.distance}"), meaning))
    caption = Text(
        "Second {seconds:,}: it swims {distance:,}, eats a fish of size {fish}{growth}.",
        "{seconds:,}초: {distance:,}칸을 가서 크기 {fish}짜리 물고기를 {growth}.",
    ).format(
        seconds=seconds,
        distance=prey.distance,
        fish=fish,
        growth=Text(f" and grows to {fed.size}", f"먹고 커집니다(크기 {fed.size})")
        if fed.size > shark.size
        else Text(f" and stays size {fed.size}", "먹습니다"),
    )
    return scene(caption, marks, sea, fed, seconds)


def scene(caption: Text, marks: list[Mark], sea: Sea, shark: Shark, seconds: int) -> Scene:
    """Adds the shark, what it now makes of each fish, and the answer if the hunt is over."""
    edible = [cell for cell, fish in sea.items() if WATER < fish < shark.size]
    blocking = [cell for cell, fish in sea.items() if fish > shark.size]
    kinds = [
        Regions([edible], Text("small enough to eat", "먹을 수 있는 물고기"), Tone.GREEN),
        Regions([blocking], Text("too large to pass", "지나갈 수 없는 물고기"), Tone.RED),
    ]
    if not rules.nearest_prey(sea, shark):
        caption = Text(
            "{caption} {why}, so the answer is {seconds}.", "{caption} {why} 답은 {seconds}입니다."
        ).format(
            caption=caption,
            seconds=seconds,
            why=Text("No smaller fish is in reach", "먹이까지 가는 길이 막혔으므로")
            if edible
            else Text("No smaller fish is left", "더 작은 물고기가 없으므로"),
        )
    symbol = str(shark.size) if shark.size < 100 else "S"
    actor = Actor(shark.cell, symbol, Text("the shark and its size", "상어와 그 크기"), Tone.PURPLE)
    appetite = Inset(
        [[f"{shark.meals}/{shark.size}"]], Text("eaten / needed to grow", "먹은 수 / 필요한 수")
    )
    return Scene(caption, [*(kind for kind in kinds if kind.groups[0]), *marks, actor, appetite])


def way_to(prey: Prey, sea: Sea, shark: Shark) -> list[Cell]:
    searched = islice(waves([shark.cell], rules.swims(sea, shark.size)), prey.distance + 1)
    return path_to(prey.cell, {cell: moves for moves, wave in enumerate(searched) for cell in wave})


MARKED_SHARK = Convention(
    lambda size: (size if 1 <= size <= 6 else WATER,),
    Text(
        "Values that are no fish's size are read as water.",
        "물고기의 크기가 아닌 값은 물로 보았습니다.",
    ),
)

STORY = Story(
    steps,
    quantity=Text("size of the fish", "물고기의 크기"),
    tone=Tone.YELLOW,
    tiles={WATER: Tile(Text("water", "물"), Tone.WATER)},
    tracking=Tracking(
        Text("After meal {step}", "{step}번째 물고기를 먹은 뒤"), (EXACT, MARKED_SHARK)
    ),
)
