# Try 0, 1, 2 and then 3 new rungs, each set once, and give a set up when too many walkers are
# astray. The ladder is walked only once: a new rung just makes two walkers trade tracks.
# Cost: at most 270^3 / 6 sets, of which pruning leaves a small part, and N steps for each.
import sys

MAX_NEW_RUNGS = 3

Place = tuple[int, int, int, int]  # a row, the left line, and the two tracks that pass there


def follow_tracks(rung: list[list[bool]], lines: int) -> tuple[list[Place], list[int]]:
    """The free places in reading order, and the line on which each track ends.

    A track is the way down the given ladder from the top of a line, and has that line's number.
    """
    track_on = list(range(lines + 1))
    places = []
    for row in range(1, len(rung)):
        for line in range(1, lines):
            if rung[row][line]:
                track_on[line], track_on[line + 1] = track_on[line + 1], track_on[line]
            elif not rung[row][line - 1] and not rung[row][line + 1]:
                places.append((row, line, track_on[line], track_on[line + 1]))
    return places, [track_on.index(track) for track in range(lines + 1)]


def fewest_rungs(rung: list[list[bool]], lines: int) -> int:
    places, ends = follow_tracks(rung, lines)
    walker_on = list(range(lines + 1))

    def can_finish(first: int, left: int) -> bool:
        astray = sum(walker != end for walker, end in zip(walker_on, ends))
        if astray > 2 * left:  # A rung brings at most two walkers home.
            return False
        if left == 0:
            return True
        for index in range(first, len(places)):
            row, line, one, other = places[index]
            if rung[row][line - 1]:  # The new rung before this one would touch it.
                continue
            rung[row][line] = True
            walker_on[one], walker_on[other] = walker_on[other], walker_on[one]
            found = can_finish(index + 1, left - 1)
            walker_on[one], walker_on[other] = walker_on[other], walker_on[one]
            rung[row][line] = False
            if found:
                return True
        return False

    for count in range(MAX_NEW_RUNGS + 1):
        if can_finish(0, count):
            return count
    return -1


def main() -> None:
    lines, given, rows = map(int, sys.stdin.readline().split())
    # rung[a][b] joins lines b and b + 1. Columns 0 and N stay empty, which saves bounds checks.
    rung = [[False] * (lines + 1) for _ in range(rows + 1)]
    for _ in range(given):
        row, line = map(int, sys.stdin.readline().split())
        rung[row][line] = True
    print(fewest_rungs(rung, lines))


if __name__ == "__main__":
    main()
