R, C = map(int, input().split())
start = [int(v) for _ in range(R) for v in input().split()]
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
ARMS = {1: "0", 2: "02", 3: "01", 4: "012", 5: "0123"}


def go(pos, state):
    while pos < R * C and state[pos] not in ARMS:
        pos += 1
    if pos == R * C:
        return state.count(0)
    results = []
    for turn in range(4):
        marked = state[:]
        for arm in ARMS[state[pos]]:
            dr, dc = DIRS[(turn + int(arm)) % 4]
            r, c = divmod(pos, C)
            while 0 <= r < R and 0 <= c < C and marked[r * C + c] != 6:
                marked[r * C + c] = 9
                r, c = r + dr, c + dc
        results.append(go(pos + 1, marked))
    return min(results)


print(go(0, start))
