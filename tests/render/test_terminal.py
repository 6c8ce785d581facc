"""The full-screen player, and the whole vocabulary of marks in characters and in a GIF."""

import io
from functools import partial
from types import SimpleNamespace

import pytest
from PIL import Image
from rich.console import Console

from gridjudge import problems
from gridjudge.grid.case import Case
from gridjudge.model import story
from gridjudge.render.gif import fonts, gif
from gridjudge.render.palette import DARK
from gridjudge.render.replay import Replay
from gridjudge.render.terminal.plain import plain_frames
from gridjudge.render.terminal.viewer import Viewer
from gridjudge.text import verbatim

WORD = verbatim("word")
MARKS = {
    "┌": story.Regions([[(0, 0), (0, 1)]], WORD),
    "-7↘": story.Arrows({(0, 0): (1, 1)}, WORD),
    "║": story.Links([((1, 0), (0, 0))], WORD),
    "↓": story.Route([(0, 1), (1, 1)], WORD),
    "70÷3": story.Labels({(1, 1): "70÷3"}, WORD),
    "Me←": story.Actor((1, 0), "Me", WORD, heading=(0, -1)),
    "///███": story.Profile([1, 2, 4], WORD, [story.Slope(0, 1, True)], [2]),
    "word 31 41": story.Output([31, 41], WORD),
    "[top]": story.Inset([["", "top"], ["a", "b"]], WORD),
}


def replay_with(*marks):
    def steps(case):
        yield story.Step({}, partial(story.Scene, WORD, marks))

    tiles = {5: story.Tile(WORD, story.Tone.WALL, "#")}
    problem = SimpleNamespace(title=WORD, story=story.Story(steps, WORD, story.Tone.BLUE, tiles))
    return Replay.of(problem, Case.of([[-7, 5], [1, 2]]), None, range(9))


def replay_of(name, data):
    problem = problems.load(name)
    return Replay.of(problem, problem.read(data), None, range(10**6))


def screen(viewer, width=80, height=24):
    lines = viewer.screen(Console(width=width, height=height, color_system="truecolor"))
    assert len(lines) == height
    assert max(line.cell_len for line in lines) <= width
    return "\n".join(line.plain for line in lines)


def outside_legend(replay):
    picture = Image.open(io.BytesIO(gif(replay, "en").data)).convert("RGB")
    return picture.crop((0, 0, 720, 200)), picture.height


@pytest.fixture(scope="module")
def unmarked():
    return outside_legend(replay_with())


@pytest.mark.parametrize("drawn", MARKS)
def test_each_kind_of_mark_is_drawn(drawn, unmarked):
    [bare], [marked] = (
        plain_frames(replay_with(), "en"),
        plain_frames(replay_with(MARKS[drawn]), "en"),
    )
    assert "#" in bare
    assert drawn in marked
    assert drawn not in bare
    assert outside_legend(replay_with(MARKS[drawn])) != unmarked


def test_a_cell_with_several_arrows_shows_a_star_and_not_one_of_them():
    arrows = (story.Arrows({(0, 0): way}, WORD) for way in ((1, 1), (-1, 0)))
    [frame] = plain_frames(replay_with(*arrows), "en")
    assert "-7*" in frame


def test_without_a_korean_font_a_gif_is_in_english(monkeypatch):
    replay = replay_of("population", b"2 1 9\n1 2\n3 5\n")
    monkeypatch.setattr(fonts, "WITH_HANGUL", ())
    monkeypatch.setattr(fonts, "WITHOUT_HANGUL", ())
    korean = gif(replay, "ko")
    assert korean.data == gif(replay, "en").data
    assert "Hangul" in korean.notes[0].en


def test_keys_step_and_playing_stops_at_the_end():
    viewer = Viewer(replay_of("balls", b"1 4\n1 2 3 4\n"), DARK, "en")
    for key, step in [("right", 1), ("G", 3), ("right", 3), ("left", 2), ("home", 0)]:
        viewer.press(key)
        assert f"step {step} / 3" in screen(viewer)
    viewer.press(" ")
    while viewer.playing:
        viewer.tick()
    assert "all at rest" in screen(viewer)


def test_a_large_grid_zooms_in_and_scrolls_to_its_corner():
    viewer = Viewer(
        replay_of("ramps", problems.load("ramps").generate(1, size=(99, 99))), DARK, "en"
    )
    assert "▀" in screen(viewer)
    viewer.press("+")
    assert "\n50 " in screen(viewer)
    for key in "jl" * 40:
        viewer.press(key)
    assert "\n99 " in screen(viewer)
    assert "95" in screen(viewer).splitlines()[3]


@pytest.mark.parametrize("name", problems.names())
def test_every_problem_fits_any_screen_at_any_zoom(name):
    viewer = Viewer(replay_of(name, problems.load(name).examples()[0].input), DARK, "ko")
    for key in ["", "right", "-", "-", "-", "end", "+", "+", "+"]:
        viewer.press(key)
        assert problems.load(name).title.ko in screen(viewer)
        screen(viewer, 12, 4)


def test_a_front_ends_hint_follows_only_a_note_on_steps_left_out():
    whole, hint = replay_of("balls", b"1 12\n1 2 3 4 5 6 7 8 9 10 11 12\n"), verbatim("Ask.")
    thinned = whole.thinned(4)
    assert "are shown. Ask." in screen(Viewer(thinned, DARK, "en", omission_hint=hint))
    assert gif(thinned, "en", omission_hint=hint).notes[0].en.endswith("are shown. Ask.")
    assert "Ask." not in screen(Viewer(whole, DARK, "en", omission_hint=hint))
