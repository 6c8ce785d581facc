from itertools import combinations

rows, cols = map(int, input().split())
room = {(r, c): v for r in range(rows) for c, v in enumerate(input().split())}
free = {p for p in room if room[p] == "0"}


def survivors(walls):
    clean = set(free)
    todo = [p for p in room if room[p] == "2"]
    for r, c in todo:
        for p in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if p in clean and p not in walls:
                clean.remove(p)
                todo.append(p)
    return len(clean)


print(max(map(survivors, combinations(free, 3))))
