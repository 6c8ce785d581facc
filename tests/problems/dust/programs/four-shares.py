height, width, seconds = map(int, input().split())
dust = {(y, x): int(v) for y in range(height) for x, v in enumerate(input().split())}
ends = [p for p in dust if dust[p] < 0]
for p in ends:
    del dust[p]

for _ in range(seconds):
    dust = {
        (y, x): v % 5
        + v // 5
        + sum(dust.get(q, 0) // 5 for q in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)))
        for (y, x), v in dust.items()
    }
    for (y, x), turn in zip(ends, (-1, 1), strict=True):
        carry = 0
        for dy, dx in ((0, 1), (turn, 0), (0, -1), (-turn, 0)):
            while (y + dy, x + dx) in dust:
                y, x = y + dy, x + dx
                dust[y, x], carry = carry, dust[y, x]
print(sum(dust.values()))
