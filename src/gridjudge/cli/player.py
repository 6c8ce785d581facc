"""Playing a replay full screen: the keyboard, the alternate screen and the clock."""

import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.control import Control
from rich.text import Text as Line

from gridjudge.render.palette import DARK, LIGHT, Theme
from gridjudge.render.terminal.viewer import Viewer

# Waits up to so many seconds, and returns the keys that were pressed.
Keyboard = Callable[[float], list[str]]

_QUIT = {"q", "Q", "\x1b", "\x04"}
_RESIZE_CHECK_SECONDS = 0.25


def terminal_theme() -> Theme:
    """Dark, unless the terminal says in COLORFGBG that its background is white."""
    return LIGHT if os.environ.get("COLORFGBG", "").endswith((";7", ";15")) else DARK


def play(viewer: Viewer, keyboard: Keyboard) -> None:
    # Unlike other output, the player needs the cursor's codes even where colour is unwanted.
    is_plain = bool(os.environ.get("NO_COLOR"))
    console = Console(force_terminal=True, color_system=None if is_plain else "auto")
    with console.screen():
        drawn_at, due = None, 0.0
        while True:
            if drawn_at != console.size:
                drawn_at = console.size
                _draw(viewer.screen(console), console)
            was_playing = viewer.playing
            keys = keyboard(
                max(due - time.monotonic(), 0) if was_playing else _RESIZE_CHECK_SECONDS
            )
            for key in keys:
                if key in _QUIT:
                    return
                viewer.press(key)
                drawn_at = None
            if viewer.playing and (not was_playing or time.monotonic() >= due):
                if was_playing:
                    viewer.tick()
                drawn_at, due = None, time.monotonic() + viewer.pause


def _draw(lines: list[Line], console: Console) -> None:
    """Overwrite the screen in one write, which does not flicker as clearing it would."""
    with console:
        console.control(Control.home())
        for line in lines:
            line.truncate(console.width, pad=True)
        console.print(Line("\n").join(lines), end="", no_wrap=True, overflow="crop")


if sys.platform == "win32":
    import msvcrt

    _SCAN_CODES = {"H": "up", "P": "down", "K": "left", "M": "right", "G": "home", "O": "end"}
    _SCAN_CODES |= {"I": "pageup", "Q": "pagedown"}

    @contextmanager
    def open_keyboard() -> Iterator[Keyboard | None]:
        def pressed(seconds: float) -> list[str]:
            deadline = time.monotonic() + seconds
            while not msvcrt.kbhit():
                if time.monotonic() >= deadline:
                    return []
                time.sleep(0.01)
            key = msvcrt.getwch()
            return [_SCAN_CODES.get(msvcrt.getwch(), "") if key in "\x00\xe0" else key]

        yield pressed

else:
    import select
    import termios
    import tty

    _KEY = re.compile(r"\x1b[\[O]([\d;]*[A-Za-z~])|(.)", re.DOTALL)
    _SEQUENCES = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
    _SEQUENCES |= {"1~": "home", "4~": "end", "5~": "pageup", "6~": "pagedown"}
    _SEQUENCES |= {"1;2C": "l", "1;2D": "h"}  # With Shift, the arrows scroll sideways.

    @contextmanager
    def open_keyboard() -> Iterator[Keyboard | None]:
        """The terminal's keyboard, even if the input came through a pipe; None if there is none."""
        try:
            device = os.open(os.ttyname(sys.stdout.fileno()), os.O_RDONLY | os.O_NOCTTY)
        except OSError:
            yield None
            return

        def pressed(seconds: float) -> list[str]:
            if not select.select([device], [], [], seconds)[0]:
                return []
            typed = os.read(device, 1024).decode(errors="ignore") or "\x04"
            return [key or _SEQUENCES.get(code, "") for code, key in _KEY.findall(typed)]

        settings = termios.tcgetattr(device)
        try:
            tty.setcbreak(device)
            yield pressed
        finally:
            termios.tcsetattr(device, termios.TCSAFLUSH, settings)
            os.close(device)
