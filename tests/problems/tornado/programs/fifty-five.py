n = int(input())
field = {complex(r, c): int(v) for r in range(n) for c, v in enumerate(input().split())}
ratio = {2: 5, 1: 55, 1 + 1j: 10, 1 - 1j: 10, 1j: 7, -1j: 7, 2j: 2, -2j: 2, -1 + 1j: 1, -1 - 1j: 1}

here, way, turns, answer = complex(n // 2, n // 2), -1j, 0, 0
while here:
    for _ in range(min(turns // 2 + 1, n - 1)):
        here += way
        for offset, percent in ratio.items():
            moved = field[here] * percent // 100
            if here + offset * way in field:
                field[here + offset * way] += moved
            else:
                answer += moved
    way *= 1j
    turns += 1
print(answer)
