"""The small working problem that `gridjudge new` writes, in testcase.ac's format."""

from collections.abc import Iterator

from gridjudge.text import Text

WRONG_PROGRAM = "rejected.py"

_METADATA = """title: "{title}"
timeLimitMs: 1000
memoryLimitMb: 256
"""
_TITLE = Text("Best Stretch", "가장 큰 구간 합")
_DESCRIPTION = Text(
    """# Best Stretch

The first line holds N (1 ≤ N ≤ 100), and the second N integers from -1000 to 1000.
Print the largest sum of one or more neighbouring numbers.
""",
    """# 가장 큰 구간 합

첫째 줄에 N(1 ≤ N ≤ 100)이, 둘째 줄에 -1000 이상 1000 이하의 정수 N개가 주어집니다.
연속한 수를 하나 이상 골라 만들 수 있는 가장 큰 합을 출력합니다.
""",
)
# Each program, under the comment that opens it.
_PROGRAMS = {
    "correct.py": (
        Text(
            "The reference. It may be slow, but it must be plainly right.",
            "정답 코드입니다. 느려도 되지만 확실히 맞아야 합니다.",
        ),
        """n = int(input())
numbers = list(map(int, input().split()))
print(max(sum(numbers[start:end]) for end in range(n + 1) for start in range(end)))
""",
    ),
    "generator.py": (
        Text(
            "Prints one random input for the seed in its first argument. Favour small ones.",
            "첫 번째 인자를 시드로 삼아 입력 하나를 출력합니다. 작은 입력이 많을수록 좋습니다.",
        ),
        """import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, random.choice([4, 10, 100]))
most = random.choice([3, 20, 1000])
print(n)
print(*(random.randint(-most, most) for _ in range(n)))
""",
    ),
    "validator.py": (
        Text(
            "Exits with 0 only for a valid input. Optional, but it lets counter-examples shrink.",
            "제한에 맞는 입력일 때만 0으로 끝납니다. 반례를 끝까지 줄이는 데 씁니다.",
        ),
        """import sys

first, second = sys.stdin.read().splitlines()
n, numbers = int(first), list(map(int, second.split()))
if not 1 <= n <= 100:
    sys.exit("1 <= N <= 100")
if len(numbers) != n:
    sys.exit("len(numbers) == N")
if not all(-1000 <= number <= 1000 for number in numbers):
    sys.exit("-1000 <= number <= 1000")
""",
    ),
    WRONG_PROGRAM: (
        Text(
            "A wrong solution, to try `gridjudge hunt` on.",
            "`gridjudge hunt`를 써 볼 수 있게 넣어 둔 틀린 풀이입니다.",
        ),
        """input()
best = stretch = 0
for number in map(int, input().split()):
    stretch = max(stretch + number, number)
    best = max(best, stretch)
print(best)
""",
    ),
}


def files(language: str) -> Iterator[tuple[str, bytes]]:
    yield "metadata.yaml", _METADATA.format(title=_TITLE.say(language)).encode()
    yield "description.md", _DESCRIPTION.say(language).encode()
    for name, (comment, code) in _PROGRAMS.items():
        yield name, f"# {comment.say(language)}\n{code}".encode()
    yield "sample_1.in", b"6\n2 -5 4 -1 3 -2\n"
    yield "sample_1.out", b"6\n"
