# The reference. It may be slow, but it must be plainly right.
n = int(input())
numbers = list(map(int, input().split()))
print(max(sum(numbers[start:end]) for end in range(n + 1) for start in range(end)))
