n = int(input())
height = {(i, j): int(word) for i in range(n) for j, word in enumerate(input().split())}
answer = 1
for water in range(min(height.values()) + 1, max(height.values())):
    dry = {cell for cell in height if height[cell] > water}
    count = 0
    while dry:
        count += 1
        stack = [dry.pop()]
        while stack:
            i, j = stack.pop()
            near = dry & {(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)}
            dry -= near
            stack += near
    answer = max(answer, count)
print(answer)
