"""Breadth-first search, a distance at a time."""

from collections.abc import Callable, Iterable, Iterator

from gridjudge.grid.search import State


def waves(
    starts: Iterable[State], moves: Callable[[State], Iterable[State]]
) -> Iterator[list[State]]:
    """`starts`, then the states one move away, then two, and so on, as far as is asked for."""
    wave = list(starts)
    seen = set(wave)
    while wave:
        yield wave
        previous, wave = wave, []
        for state in previous:
            for following in moves(state):
                if following not in seen:
                    seen.add(following)
                    wave.append(following)
