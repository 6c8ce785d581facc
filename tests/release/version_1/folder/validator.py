# Exits with 0 only for a valid input. Optional, but it lets counter-examples shrink.
import sys

first, second = sys.stdin.read().splitlines()
n, numbers = int(first), list(map(int, second.split()))
if not 1 <= n <= 100:
    sys.exit("1 <= N <= 100")
if len(numbers) != n:
    sys.exit("len(numbers) == N")
if not all(-1000 <= number <= 1000 for number in numbers):
    sys.exit("-1000 <= number <= 1000")
