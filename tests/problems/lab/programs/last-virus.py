import sys
from itertools import combinations

h, w, *flat = map(int, sys.stdin.read().split())
blanks = []
for i, v in enumerate(flat):
    if v == 0:
        blanks.append(i)
    elif v == 2:
        source = i

result = 0
for a, b, c in combinations(blanks, 3):
    state = flat[:]
    state[a] = state[b] = state[c] = 1
    stack = [source]
    while stack:
        y, x = divmod(stack.pop(), w)
        for ny, nx in ((y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)):
            if 0 <= ny < h and 0 <= nx < w and state[ny * w + nx] == 0:
                state[ny * w + nx] = 2
                stack.append(ny * w + nx)
    result = max(result, state.count(0))
print(result)
