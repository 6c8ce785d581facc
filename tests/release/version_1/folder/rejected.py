# A wrong solution, to try `gridjudge hunt` on.
input()
best = stretch = 0
for number in map(int, input().split()):
    stretch = max(stretch + number, number)
    best = max(best, stretch)
print(best)
