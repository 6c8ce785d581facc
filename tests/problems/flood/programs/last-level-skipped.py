def find(a):
    while parent[a] != a:
        parent[a] = parent[parent[a]]
        a = parent[a]
    return a


n = int(input())
h = [int(word) for _ in range(n) for word in input().split()]
best = 1
for rain in range(max(h)):
    parent = {a: a for a in range(n * n) if h[a] >= rain}
    for a in parent:
        for b in (a - n, a - 1 if a % n else -1):
            if b in parent:
                root = find(b)
                parent[find(a)] = root
    best = max(best, sum(a == b for a, b in parent.items()))
print(best)
