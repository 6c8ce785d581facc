from itertools import product

m, n = map(int, input().split())
ripe, unripe = set(), set()
for i in range(n):
    for j, word in enumerate(input().split()):
        if word != "-1":
            (ripe if word == "1" else unripe).add((i, j))
days = 0
while ripe and unripe:
    ripe = unripe & {(i + a, j + b) for i, j in ripe for a, b in product((-1, 0, 1), repeat=2)}
    unripe -= ripe
    days += 1
print(-1 if unripe else days)
