"""The steps that take short cuts for speed agree with their problems' rules."""

from gridjudge import problems
from gridjudge.grid.geometry import as_rows, by_cell
from gridjudge.model.generation import hunting_cases
from gridjudge.model.story import Arrows, Profile
from gridjudge.problems.balls import rules as balls
from gridjudge.problems.iceberg import rules as iceberg
from gridjudge.problems.population import rules as population
from gridjudge.problems.ramps import rules as ramps


def runs(name):
    problem = problems.load(name)
    for case in hunting_cases(problem, 1, 1) + hunting_cases(problem, 1, 5):
        yield case, case.grid.lists(), list(problem.frames(case))


def test_iceberg_shows_each_year():
    for case, grid, frames in runs("iceberg"):
        years = iceberg.years(iceberg.ice_in(grid))
        assert [frame.grid for frame in frames] == [as_rows(y, *case.grid[:2]) for y in years]


def test_population_shows_each_round():
    for case, grid, frames in runs("population"):
        rounds = population.rounds(by_cell(grid), case.numbers["L"], case.numbers["R"])
        assert [frame.grid for frame in frames[1:]] == [as_rows(r, *case.grid[:2]) for r in rounds]


def test_balls_roll_one_cell_a_step_along_their_arrows():
    for case, grid, frames in runs("balls"):
        board = by_cell(grid)
        places = list(board)
        for frame in frames:
            assert frame.grid == as_rows({c: places.count(c) for c in places}, *case.grid[:2])
            places = [balls.next_cell(cell, board) for cell in places]
        assert frames[-1].grid == balls.balls_at_rest(grid)
        [arrows] = (mark for mark in frames[0].marks if isinstance(mark, Arrows))
        for (row, column), (down, right) in arrows.directions.items():
            assert balls.next_cell((row, column), board) == (row + down, column + right)


def test_ramps_blames_a_place_on_exactly_the_impassable_roads():
    for case, grid, frames in runs("ramps"):
        profiles = [mark for frame in frames for mark in frame.marks if isinstance(mark, Profile)]
        passable = [ramps.passable(road, case.numbers["L"]) for road in ramps.roads(grid)]
        assert [not profile.faults for profile in profiles] == passable
        assert frames[-1].caption.en.endswith(f"The answer is {sum(passable)}.")
