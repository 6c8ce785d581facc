from itertools import product

h, w = map(int, input().split())
cell = {complex(y, x): int(v) for y in range(h) for x, v in enumerate(input().split())}
arms = {1: [1], 2: [1, -1], 3: [1, 1j], 4: [1, 1j, -1], 5: [1, 1j, -1, -1j]}


def seen_from(p, turn):
    seen = set()
    for arm in arms[cell[p]]:
        q = p + arm * turn
        while cell.get(q) == 0:
            seen.add(q)
            q += arm * turn
    return frozenset(seen)


options = [{seen_from(p, t) for t in (1, 1j, -1, -1j)} for p in cell if cell[p] in arms]
most = max(len(set().union(*choice)) for choice in product(*options))
print(list(cell.values()).count(0) - most)
