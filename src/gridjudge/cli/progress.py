"""A line on standard error that says what is going on. In a pipe there is none."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gridjudge.cli.screen import Screen
from gridjudge.quoting import printable
from gridjudge.text import Text

BUILDING = Text("Building", "빌드하는 중")

Status = Callable[[Text], None]


@contextmanager
def status_line(screen: Screen, first: Text) -> Iterator[Status]:
    if not screen.err.is_terminal:
        yield lambda text: None
        return
    from rich.live import Live
    from rich.spinner import Spinner
    from rich.text import Text as Styled

    spinner = Spinner("dots", screen.say(first))
    # Results go to the real standard output, not through the live display.
    with Live(spinner, console=screen.err, transient=True, redirect_stdout=False):
        yield lambda text: spinner.update(text=Styled(printable(screen.say(text))))
