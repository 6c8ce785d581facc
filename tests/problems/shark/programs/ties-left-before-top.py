from heapq import heappop, heappush

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
heap = [(0, x, y) for y in range(n) for x in range(n) if board[y][x] == 9]
board[heap[0][2]][heap[0][1]] = 0
size, hunger, answer, seen = 2, 2, 0, set()
while heap:
    t, x, y = heappop(heap)
    if 0 < board[y][x] < size:
        board[y][x], answer, heap, seen = 0, t, [], set()
        hunger -= 1
        if not hunger:
            hunger = size = size + 1
    for u, v in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= u < n and 0 <= v < n and board[v][u] <= size and (u, v) not in seen:
            seen.add((u, v))
            heappush(heap, (t + 1, u, v))
print(answer)
