"""Start taxi, a drive a step: to a pickup, and then to its destination."""

from collections.abc import Iterator

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, by_cell
from gridjudge.grid.search import distances, path_to
from gridjudge.model.story import (
    Actor,
    Inset,
    Labels,
    Mark,
    Regions,
    Route,
    Scene,
    State,
    Story,
    Tile,
    Tone,
    from_states,
)
from gridjudge.problems.taxi import day_of, rules
from gridjudge.problems.taxi.rules import NO_WAY, STREET, WALL, Drive, Ride, Streets
from gridjudge.text import Text, counted, joined

WAITING = 2
DESTINATION = Text("the destination", "목적지")


@from_states
def steps(case: Case) -> Iterator[State]:
    day = day_of(case)
    city = by_cell(case.grid.lists()) | dict.fromkeys(day.passengers, WAITING)
    caption = Text("The start: the fuel is {fuel:,}.", "처음: 연료는 {fuel:,}입니다.")
    yield city, Scene(caption.format(fuel=day.fuel), _taxi(day.taxi, day.fuel))
    for count, ride in enumerate(rules.rides(day), 1):
        waiting = [cell for cell in day.passengers if city[cell] == WAITING]
        if ride.approach.distance > ride.fuel:
            yield city, _stranded(ride.approach, ride.fuel, day.streets, waiting)
            return
        city[ride.approach.end] = STREET
        yield city, _picked_up(count, ride, day.streets, waiting)
        if rules.on_arrival(ride) < 0:
            yield city, _stranded(ride.trip, ride.fuel - ride.approach.distance, day.streets, [])
        else:
            yield city, _delivered(count, ride, day.streets, is_last=len(waiting) == 1)


def _picked_up(count: int, ride: Ride, streets: Streets, waiting: list[Cell]) -> Scene:
    start, length, pickup, rivals = ride.approach
    distance = distances([start], streets.__getitem__)
    labels = {cell: str(distance[cell]) for cell in waiting if cell in distance}
    marks: list[Mark] = [
        Regions([[ride.trip.end]], DESTINATION, Tone.GREEN),
        Labels(labels, Text("distance before this drive", "출발할 때의 거리")),
    ]
    who = Text("the nearest passenger", "가장 가까운 승객")
    if rivals:
        marks.append(Regions([rivals], Text("just as near", "거리가 같았던 승객"), Tone.PURPLE))
        who = Text("the topmost of the {n} nearest passengers", "가장 가까운 {n}명 중 맨 위 승객")
        if rivals[0][0] == pickup[0]:
            who = Text(
                "the leftmost in the top row of the {n} nearest",
                "가장 가까운 {n}명 중 맨 윗줄의 맨 왼쪽 승객",
            )
    caption = Text(
        "Ride {count}: it drives {cells} to {who}.",
        "{count}번째 운행: {length}칸을 가서 {who}을 태웁니다.",
    )
    if length == 0:
        caption = Text(
            "Ride {count}: a passenger is waiting on the taxi's own cell.",
            "{count}번째 운행: 택시와 같은 칸에 있던 승객을 태웁니다.",
        )
    who = who.format(n=len(rivals) + 1)
    caption = caption.format(count=count, length=length, cells=counted(length, "cell"), who=who)
    return Scene(caption, marks + _driven(path_to(pickup, distance), ride.fuel - length))


def _delivered(count: int, ride: Ride, streets: Streets, is_last: bool) -> Scene:
    length, fuel = ride.trip.distance, rules.refilled(ride)
    caption = Text(
        "Ride {count}: it arrives with {left:,} fuel, and is given 2 × {length}.",
        "{count}번째 운행: 도착하니 연료가 {left:,} 남았고, 2 × {length}만큼 충전됩니다.",
    ).format(count=count, length=length, left=rules.on_arrival(ride))
    if is_last:
        caption = joined(" ", (caption, Text(f"The answer is {fuel}.", f"답은 {fuel}입니다.")))
    return Scene(caption, _driven(_way(ride.trip, streets), fuel))


def _stranded(drive: Drive, fuel: int, streets: Streets, waiting: list[Cell]) -> Scene:
    """On the way to a pickup if some are `waiting`, or else to a destination."""
    goal = Text("the next passenger", "다음 승객") if waiting else DESTINATION
    missed = Regions([[drive.end]], goal, Tone.RED)
    if drive.distance == NO_WAY:
        if waiting:
            goal = Text("anybody who is waiting", "남은 승객")
            missed = Regions([waiting], Text("cut off", "길이 막힌 승객"), Tone.RED)
        caption = Text(
            "No street leads to {goal}, so the answer is -1.",
            "{goal}까지 가는 길이 없으므로 답은 -1입니다.",
        )
        return Scene(caption.format(goal=goal), [missed, *_taxi(drive.start, fuel)])
    caption = Text(
        "It is {cells} to {goal}, with fuel for only {fuel}, so the answer is -1.",
        "{goal}까지 {length}칸인데 연료는 {fuel}뿐이므로 답은 -1입니다.",
    ).format(goal=goal, length=drive.distance, cells=counted(drive.distance, "cell"), fuel=fuel)
    return Scene(caption, [missed, *_driven(_way(drive, streets)[: fuel + 1], 0)])


def _way(drive: Drive, streets: Streets) -> list[Cell]:
    return path_to(drive.end, distances([drive.start], streets.__getitem__))


def _driven(way: list[Cell], fuel: int) -> list[Mark]:
    route = Route(way, Text("the way it drove", "달려온 길"))
    return [route, *_taxi(way[-1], fuel)] if way[1:] else _taxi(way[-1], fuel)


def _taxi(cell: Cell, fuel: int) -> list[Mark]:
    taxi = Actor(cell, "T", Text("the taxi", "택시"), Tone.YELLOW)
    return [taxi, Inset([[str(fuel)]], Text("fuel", "연료"))]


STORY = Story(
    steps,
    tiles={
        STREET: Tile(Text("street", "길"), Tone.EMPTY, "."),
        WALL: Tile(Text("wall", "벽"), Tone.WALL, "#"),
        WAITING: Tile(Text("waiting passenger", "기다리는 승객"), Tone.BLUE, "P"),
    },
)
