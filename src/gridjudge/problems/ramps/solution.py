# Each step in a road dictates where its ramp must lie, so there is nothing to choose: walk along
# the road, and at each step check and mark the L cells on the lower side.
# No cell is marked twice, so the 2N roads take O(N^2) in all.


def is_passable(road: list[int], length: int) -> bool:
    has_ramp = [False] * len(road)  # Fresh marks: each road is judged on its own.
    for step in range(1, len(road)):
        rise = road[step] - road[step - 1]
        if rise == 0:
            continue
        if abs(rise) > 1:
            return False
        start = step - length if rise == 1 else step
        # A negative index would not fail, but quietly read from the other end.
        if start < 0 or start + length > len(road):
            return False
        for cell in range(start, start + length):
            if has_ramp[cell] or road[cell] != road[start]:
                return False
            has_ramp[cell] = True
    return True


def main() -> None:
    side, length = map(int, input().split())
    rows = [list(map(int, input().split())) for _ in range(side)]
    columns = [[row[column] for row in rows] for column in range(side)]
    print(sum(is_passable(road, length) for road in rows + columns))


if __name__ == "__main__":
    main()
