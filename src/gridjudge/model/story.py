"""What a problem's `steps.py` declares: its run, as marks that any renderer can draw."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from enum import Enum
from functools import partial
from typing import NamedTuple

from gridjudge.grid.case import Case, Grid, Rows
from gridjudge.grid.geometry import Cell, Direction, by_cell
from gridjudge.text import Text


class Tone(Enum):
    """A colour by name; each renderer and theme has its own shade of it."""

    EMPTY = "empty"
    WALL = "wall"
    WATER = "water"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    ORANGE = "orange"
    RED = "red"
    PURPLE = "purple"


class Regions(NamedTuple):
    """Groups of cells, each outlined: in one `tone`, or else each in a colour of its own."""

    groups: Sequence[Collection[Cell]]
    meaning: Text
    tone: Tone | None = None


class Arrows(NamedTuple):
    """An arrow in each cell, to one of its eight neighbours."""

    directions: Mapping[Cell, Direction]
    meaning: Text


class Links(NamedTuple):
    """Lines between cells that share a side."""

    pairs: Sequence[tuple[Cell, Cell]]
    meaning: Text


class Route(NamedTuple):
    """A line through the centres of cells, with an arrowhead at the last."""

    cells: Sequence[Cell]
    meaning: Text
    tone: Tone = Tone.ORANGE


class Labels(NamedTuple):
    """A few characters in the corner of each cell, such as "-2" or "70÷3"."""

    texts: Mapping[Cell, str]
    meaning: Text


class Actor(NamedTuple):
    """Something that stands on a cell: a disc with one or two ASCII characters on it."""

    cell: Cell
    symbol: str
    meaning: Text
    tone: Tone = Tone.RED
    heading: Direction | None = None


class Slope(NamedTuple):
    """A wedge on `length` columns of a Profile from `start`, which rises to the right or left."""

    start: int
    length: int
    rising: bool


class Profile(NamedTuple):
    """Heights seen from the side, beside the grid; `faults` are columns that break a rule."""

    heights: Sequence[int]
    meaning: Text
    slopes: Sequence[Slope] = ()
    faults: Collection[int] = ()


class Inset(NamedTuple):
    """A small table of boxes beside the grid; an empty string leaves a gap."""

    rows: Sequence[Sequence[str]]
    meaning: Text


class Output(NamedTuple):
    """Printed numbers, too many for a caption. They are written under the grid, after `meaning`."""

    values: Sequence[int]
    meaning: Text

    def words(self, language: str) -> list[str]:
        return [*self.meaning.say(language).split(), *map(str, self.values)]


Mark = Regions | Arrows | Links | Route | Labels | Actor | Profile | Inset | Output


class Scene(NamedTuple):
    """A one-line caption, and marks. A mark that lasts should be the same object in every scene,
    so that it is stored once. Each mark's `meaning` is its entry in the legend.
    """

    caption: Text
    marks: Sequence[Mark] = ()


class Step(NamedTuple):
    """The cells that a step changes, and a way to describe the state after it.

    A long run has far more steps than can be shown, so a step should cost little until `scene` is
    called. That happens before the next step is drawn, or never; for the last step it may happen
    once the iterator has ended. Where even listing the changes of every step costs too much, each
    step leaves them empty and gives `whole`, which builds its grid on the same terms as `scene`.
    """

    changes: Mapping[Cell, int]
    scene: Callable[[], Scene]
    whole: Callable[[], Grid] | None = None


class Tile(NamedTuple):
    """How cells of one value look. Without a `symbol` they show the value."""

    meaning: Text
    tone: Tone
    symbol: str | None = None


class Frame(NamedTuple):
    """The state after `step` steps; frame 0 is the start."""

    step: int
    grid: Rows
    caption: Text
    marks: Sequence[Mark]


class Convention(NamedTuple):
    """One way in which solutions write the grid down."""

    # The story's values that a value in a program may stand for, the likeliest first.
    read: Callable[[float], tuple[float, ...]]
    # Tells the learner what the comparison overlooked.
    note: Text | None = None
    # The cells that no longer matter after a step.
    spent: Callable[[Case, int], Collection[Cell]] | None = None
    # Whether it is as often a slip, so that a program must be seen to cope with it.
    needs_proof: bool = False
    # Where each cell ends up holding the time of its one change: from that value and a step, the
    # value to `read`. All steps are then read from the program's last grid.
    at_step: Callable[[float, int], float] | None = None

    def meanings(self, value: float, step: int) -> tuple[float, ...]:
        return self.read(self.at_step(value, step) if self.at_step else value)


EXACT = Convention(lambda value: (value,))


class Tracking(NamedTuple):
    """How ordinary solutions keep the story's grid, so that theirs can be compared with it."""

    # Such as "After year {step}".
    moment: Text
    conventions: Sequence[Convention] = (EXACT,)  # The strictest first.
    # Whether solutions take any number of turns for a step, so only changes can be counted.
    by_changes: bool = False
    # Whether the last step is only the end of the story, which leaves their grids in any state.
    has_epilogue: bool = False


class Story(NamedTuple):
    # The first step is the start; its changes apply to the input's grid.
    steps: Callable[[Case], Iterator[Step]]
    # What a cell's value is, such as "height". Values are shaded from light to deep `tone`...
    quantity: Text = Text("cell", "칸")
    tone: Tone = Tone.EMPTY
    # ...except those that have a tile.
    tiles: Mapping[int, Tile] = {}
    # None where ordinary solutions do not hold this grid after each step.
    tracking: Tracking | None = None

    def frames(self, case: Case) -> Iterator[Frame]:
        grid = case.grid.lists()
        for number, step in enumerate(self.steps(case)):
            for (row, column), value in step.changes.items():
                grid[row][column] = value
            rows = step.whole().lists() if step.whole else [row.copy() for row in grid]
            yield Frame(number, rows, *step.scene())


# The value of each cell, of which the 0s may be left out, and the scene that goes with them.
State = tuple[Mapping[Cell, int], Scene]


def from_states(states: Callable[[Case], Iterable[State]]) -> Callable[[Case], Iterator[Step]]:
    """The steps of a story that is told as one whole state after another, the start first."""

    def steps(case: Case) -> Iterator[Step]:
        before = by_cell(case.grid.lists())
        for cells, scene in states(case):
            yield Step(changed(before, cells), partial(Scene, *scene))
            before = dict(cells)

    return steps


def changed(before: Mapping[Cell, int], after: Mapping[Cell, int]) -> dict[Cell, int]:
    """A step's changes, from the states around it. A cell that `after` lacks has become 0."""
    gone = {cell: 0 for cell, value in before.items() if value and cell not in after}
    return gone | {cell: value for cell, value in after.items() if before.get(cell, 0) != value}
