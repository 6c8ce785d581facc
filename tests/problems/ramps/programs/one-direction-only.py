from itertools import groupby, pairwise

n, length = map(int, input().split())
count = 0
for _ in range(n):
    runs = [[int(height), len(list(cells))] for height, cells in groupby(input().split())]
    for left, right in pairwise(runs):
        min(left, right)[1] -= length if abs(left[0] - right[0]) == 1 else n + 1
    count += all(cells >= 0 for _, cells in runs)
print(count)
