n = int(input())
fish = []
for i in range(n):
    for j, value in enumerate(map(int, input().split())):
        if value == 9:
            x, y = i, j
        elif value:
            fish.append((i, j, value))
size, eaten, seconds = 2, 0, 0
while menu := [(abs(i - x) + abs(j - y), i, j, v) for i, j, v in fish if v < size]:
    distance, x, y, value = min(menu)
    fish.remove((x, y, value))
    seconds += distance
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
