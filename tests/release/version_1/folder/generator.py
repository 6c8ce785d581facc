# Prints one random input for the seed in its first argument. Favour small ones.
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, random.choice([4, 10, 100]))
most = random.choice([3, 20, 1000])
print(n)
print(*(random.randint(-most, most) for _ in range(n)))
