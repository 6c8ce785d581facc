"""The rain spell, a command a step."""

from collections.abc import Iterator

from gridjudge.grid.case import Case, Record
from gridjudge.grid.geometry import by_cell
from gridjudge.model.directions import TOWARDS
from gridjudge.model.story import (
    Arrows,
    Labels,
    Mark,
    Regions,
    Scene,
    State,
    Story,
    Tile,
    Tone,
    Tracking,
    from_states,
)
from gridjudge.problems.clouds import rules
from gridjudge.problems.clouds.rules import CLOUD, DIRECTIONS, Water, Weather
from gridjudge.text import Text, counted


@from_states
def steps(case: Case) -> Iterator[State]:
    before, commands = case.grid.lists(), case.records
    for done, weather in enumerate(rules.spell(before, commands)):
        caption = Text(
            "{event}. The {what} is {total}.", "{event}. {what}은 {total}입니다."
        ).format(
            event=_event(done, commands, weather),
            what=Text("answer", "답") if done == len(commands) else Text("total", "물의 합"),
            total=rules.total(weather.water),
        )
        marks = _rain(before, weather) if done else []
        if weather.clouds:
            marks.append(Regions([weather.clouds], Text("clouds", "구름"), Tone.PURPLE))
        if weather.clouds and done < len(commands):
            ways = dict.fromkeys(weather.clouds, DIRECTIONS[commands[done][0]])
            marks.append(Arrows(ways, Text("their next direction", "다음에 움직일 방향")))
        yield by_cell(weather.water), Scene(caption, marks)
        before = weather.water


def _event(done: int, commands: tuple[Record, ...], weather: Weather) -> Text:
    if done == 0:
        return Text("The start: four clouds in the corner", "처음: 구석에 구름 네 개가 있습니다")
    (direction, distance), wet, new = commands[done - 1], len(weather.wet), len(weather.clouds)
    event = Text(
        "Command {done}, {way} by {distance:,}: rain on {cells}, then {clouds}",
        "명령 {done}, {way} {distance:,}칸: 비가 내린 칸 {wet:,}개, 새 구름 {new:,}개",
    )
    counts = {"cells": counted(wet, "cell"), "clouds": counted(new, "new cloud")}
    way = TOWARDS[DIRECTIONS[direction]]
    return event.format(done=done, distance=distance, way=way, wet=wet, new=new, **counts)


def _rain(before: Water, weather: Weather) -> list[Mark]:
    """Where it rained, and how each cell came by its water."""
    water, wet, clouds = weather
    gains = {(r, c): f"+1+{water[r][c] - before[r][c] - 1}" for r, c in wet}
    marks: list[Mark] = []
    if wet:
        meaning = Text("rained on, so no cloud forms", "비가 내려 구름이 생기지 않는 칸")
        marks.append(Regions([wet], meaning, Tone.GREEN))
        marks.append(Labels(gains, Text("rain + diagonals with water", "비 + 물이 있는 대각선 칸")))
    if clouds:
        meaning = Text("taken by a new cloud", "새 구름이 가져간 물")
        marks.append(Labels(dict.fromkeys(clouds, f"-{CLOUD}"), meaning))
    return marks


STORY = Story(
    steps,
    quantity=Text("water", "물의 양"),
    tone=Tone.BLUE,
    tiles={0: Tile(Text("no water", "물 없음"), Tone.EMPTY)},
    tracking=Tracking(Text("After command {step}", "{step}번째 명령 뒤")),
)
