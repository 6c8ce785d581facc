# Work out once what each camera sees after each quarter turn, then try every combination: at most
# 4^8 = 65,536. Each level of the search gets a set of blind cells of its own, so nothing is undone.

FLOOR, WALL = 0, 6
CLOCKWISE = [(-1, 0), (0, 1), (1, 0), (0, -1)]
# The rays of each type of camera, in quarter turns from the way that it faces.
RAYS = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}

Cell = tuple[int, int]
Office = dict[Cell, int]


def view(office: Office, camera: Cell, facing: int) -> set[Cell]:
    seen = set()
    for ray in RAYS[office[camera]]:
        dr, dc = CLOCKWISE[(facing + ray) % 4]
        r, c = camera[0] + dr, camera[1] + dc
        # Only a wall or the edge ends a ray. It goes on through other cameras.
        while (r, c) in office and office[r, c] != WALL:
            seen.add((r, c))
            r, c = r + dr, c + dc
    return seen


def fewest_blind_spots(blind: set[Cell], cameras: list[list[set[Cell]]]) -> int:
    """Each of `cameras` is the list of its views, of which it takes one."""
    if not cameras:
        return len(blind)
    return min(fewest_blind_spots(blind - seen, cameras[1:]) for seen in cameras[0])


def main() -> None:
    rows, _ = map(int, input().split())
    office = {(r, c): int(kind) for r in range(rows) for c, kind in enumerate(input().split())}
    floor = {cell for cell, kind in office.items() if kind == FLOOR}
    cameras = [
        [view(office, cell, facing) for facing in range(4)]
        for cell, kind in office.items()
        if kind in RAYS
    ]
    print(fewest_blind_spots(floor, cameras))


if __name__ == "__main__":
    main()
