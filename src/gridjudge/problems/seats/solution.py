# Seat the pupils one by one. Rate every free seat as (liked neighbours, free neighbours): tuples
# compare field by field, which is the order of the rules. Score only when everyone is seated.
# N^2 pupils look at N^2 seats each, so the cost is O(N^4).

FREE = 0
POINTS = (0, 1, 10, 100, 1000)
SIDES = ((-1, 0), (0, 1), (1, 0), (0, -1))

Room = list[list[int]]


def neighbours(room: Room, row: int, column: int) -> list[int]:
    """Who is in the seats around. An index of -1 would wrap, so both ends are checked."""
    size = len(room)
    return [
        room[row + down][column + right]
        for down, right in SIDES
        if 0 <= row + down < size and 0 <= column + right < size
    ]


def count_liked(pupils: list[int], liked: set[int]) -> int:
    return sum(pupil in liked for pupil in pupils)


def best_seat(room: Room, liked: set[int]) -> tuple[int, int]:
    # Start below (0, 0): a seat with no liked and no free neighbour may be all that is left.
    best_merit, best = (-1, -1), (0, 0)
    for row in range(len(room)):
        for column in range(len(room)):
            if room[row][column] != FREE:
                continue
            around = neighbours(room, row, column)
            merit = (count_liked(around, liked), around.count(FREE))
            # Only a better seat wins, so a tie goes to the first in reading order.
            if merit > best_merit:
                best_merit, best = merit, (row, column)
    return best


def total_score(room: Room, likes: dict[int, set[int]]) -> int:
    total = 0
    for row, pupils in enumerate(room):
        for column, pupil in enumerate(pupils):
            total += POINTS[count_liked(neighbours(room, row, column), likes[pupil])]
    return total


def main() -> None:
    size = int(input())
    room = [[FREE] * size for _ in range(size)]
    likes = {}  # by the pupil's number, which is not the number of the line
    for _ in range(size * size):
        pupil, *liked = map(int, input().split())
        likes[pupil] = set(liked)
        row, column = best_seat(room, likes[pupil])
        room[row][column] = pupil
    print(total_score(room, likes))


if __name__ == "__main__":
    main()
