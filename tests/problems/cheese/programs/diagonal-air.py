n, m = map(int, input().split())
cheese = {(i, j) for i in range(n) for j, v in enumerate(input().split()) if v == "1"}
t = 0
while cheese:
    t, size = t + 1, len(cheese)
    reached, queue = {(0, 0)}, [(0, 0)]
    for i, j in queue:
        for x in range(max(i - 1, 0), min(i + 2, n)):
            for y in range(max(j - 1, 0), min(j + 2, m)):
                if (x, y) not in reached and (x, y) not in cheese:
                    queue.append((x, y))
                reached.add((x, y))
    cheese -= reached
print(f"{t}\n{size}")
