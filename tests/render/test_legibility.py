"""What a caption speaks of can be seen: on the page, in the terminal and in a GIF."""

import base64
import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from rich.console import Console

from gridjudge import problems
from gridjudge.model.story import Regions, Route, Tone
from gridjudge.render.gif.board import Board
from gridjudge.render.gif.canvas import OVERSAMPLING, Canvas
from gridjudge.render.gif.fonts import Fonts
from gridjudge.render.gif.layout import FrameLayout
from gridjudge.render.palette import DARK, LIGHT
from gridjudge.render.replay import Replay
from gridjudge.render.spots import Spot
from gridjudge.render.terminal import board as terminal
from gridjudge.render.terminal.plain import plain_frames
from gridjudge.render.terminal.viewer import Viewer
from gridjudge.text import verbatim

WORD = verbatim("word")
ROLLS = "2 3 0 0 1000\n0 2 3\n4 5 6\n" + "1 1 4 2 3 2 4 3 " * 125 + "\n"


def replay_of(name, text):
    problem = problems.load(name)
    return Replay.of(problem, problem.read(text.encode()), None, range(10**6))


def splitting_ice():
    """After a year, two cells are left of it on a grid of 300×300."""
    grid = np.zeros((300, 300), int)
    grid[101, 40:201] = 1
    grid[101, [40, 200]] = 9
    return "300 300\n" + "\n".join(" ".join(map(str, row)) for row in grid) + "\n"


def page_picture(tab):
    tab.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    address = tab.locator("#right-board canvas").evaluate("(canvas) => canvas.toDataURL()")
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))


def height_in(picture, tone):
    """How many rows of pixels have the colour of this tone's lines."""
    errors = np.abs(np.array(picture.convert("RGB"), int) - LIGHT.hues[tone].line).max(axis=2)
    return int((errors < 12).any(axis=1).sum())


def test_two_tiny_pieces_are_circled(visit):
    replay = replay_of("iceberg", splitting_ice())
    assert replay.spots(replay.frames[0].marks) == []
    spots = [Spot(101, 40, 1, Tone.BLUE), Spot(101, 200, 1, Tone.ORANGE)]
    assert replay.spots(replay.frames[1].marks) == spots

    assert height_in(FrameLayout(replay, Fonts(), "en").draw(1), Tone.ORANGE) > 15
    tab = visit("iceberg", splitting_ice())
    tab.click("#last")
    assert height_in(page_picture(tab), Tone.ORANGE) > 15
    lines = terminal.Board(replay, DARK).overview(replay.right_panel(1), 18, 80)
    dots = [c for line in lines for s in line.spans for c in (s.style.color, s.style.bgcolor) if c]
    colours = [DARK.ink, *(DARK.hues[spot.tone].line for spot in spots)]
    assert [[dot.triplet for dot in dots].count(colour) for colour in colours] == [16, 1, 1]


def test_scattered_cells_are_circled_apart_unless_they_are_many():
    replay = replay_of("iceberg", splitting_ice())
    few = Regions([[(5, 5), (6, 6), (200, 9)]], WORD, Tone.PURPLE)
    many = Regions([[(row, 7)] for row in range(0, 300, 3)], WORD)
    assert replay.spots([few, many]) == [Spot(5.5, 5.5, 2, few.tone), Spot(200, 9, 1, few.tone)]


def test_wrong_cells_are_circled_and_the_first_even_among_many():
    replay, wrong = replay_of("iceberg", splitting_ice()), np.zeros((300, 300), bool)
    replay.first_wrong_cell = 3, 0
    wrong[[3, 250], 0] = True
    assert replay.spots((), wrong) == [Spot(3, 0, 1, Tone.RED), Spot(250, 0, 1, Tone.RED)]
    wrong[3] = True
    assert replay.spots((), wrong) == [Spot(3, 0, 1, Tone.RED)]


def test_a_route_stops_short_of_the_numbers_in_a_gif():
    replay = replay_of("tornado", "3\n5 5 5\n5 0 5\n5 5 5\n")
    route = Route([(0, 0), (0, 1), (0, 2)], WORD)

    def part(marks, left, right):
        canvas = Canvas(180, 180, Fonts())
        Board(canvas, (0, 0), 60).paint(replay, replay.right_panel(0)._replace(marks=marks))
        return canvas.image.crop([at * OVERSAMPLING for at in (left, 20, right, 40)])

    assert part([route], 80, 100) == part([], 80, 100)
    assert part([route], 55, 65) != part([], 55, 65)


def test_a_route_stops_short_of_the_numbers_on_the_page(visit):
    tab = visit("tornado", "3\n0 0 0\n0 0 0\n0 0 0\n")
    tab.click("#last")
    picture = page_picture(tab).convert("RGB")
    x, y = picture.width // 2 + 11, picture.height // 2 + 11  # The cell where the route starts.

    def has_purple(left, right):
        pixels = np.array(picture.crop((x + left, y - 10, x + right, y + 10)), int)
        return bool((pixels[..., 2] - pixels[..., 1] > 50).any())

    assert not has_purple(-12, 12)
    assert has_purple(-40, -30)


@pytest.mark.parametrize("text", [ROLLS, "1 3 0 0 3\n0 5 7\n1 1 3\n"], ids=["long", "skips-last"])
def test_dice_ends_with_its_whole_output(visit, text):
    whole = f"The whole output: {problems.load('dice').solve(text.encode()).decode()}".split()
    replay = replay_of("dice", text)
    tab = visit("dice", text)
    tab.click("#last")
    expect(tab.locator("#output")).to_have_text(" ".join(whole))
    assert " ".join(whole) in " ".join(list(plain_frames(replay, "en"))[-1].split())
    viewer = Viewer(replay, DARK, "en")
    viewer.press("end")
    large, small = (
        " ".join(" ".join(line.plain for line in viewer.screen(console)).split())
        for console in (Console(width=120, height=40), Console(width=80, height=24))
    )
    assert " ".join(whole) in large
    assert ("more lines" in small) == (text == ROLLS)


def test_the_page_compares_the_whole_of_a_long_output(visit, against):
    tab = visit("dice", ROLLS, against("dice", ROLLS, "print('7\\n' * 999)\n", name="main.py"))
    lines = [len(tab.text_content(part).split()) for part in ("#expected", "#actual")]
    assert lines == [1000, 999]
