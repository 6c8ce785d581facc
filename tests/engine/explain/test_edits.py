"""The edits that are proposed, and how many of them share one build. Nothing here is judged."""

import pytest

from gridjudge import Source
from gridjudge.engine.explain.repair.edits import edits_of
from gridjudge.engine.explain.repair.outline import Outline
from gridjudge.engine.explain.repair.search import changed_lines
from gridjudge.run import Limits, Request, Status, build, execute, language_of
from gridjudge.run.syntax import changed
from gridjudge.run.variants import UNEDITED, Run, Unfinished, Variants

PYTHON = """from collections import deque
n, m = 3, 4
seen = [[0] * m] * n
total = 0
queue = deque((0, 0))
while queue:
    x, y = queue.popleft()
    seen[x][y] = 1
    for i in range(4):
        nx, ny = x + i, y - i
        if nx > n or ny > m:
            continue
        if nx < 0:
            total -= seen[nx][ny]
        queue.append((nx, ny))
    print(totl)
"""
CPP = """#include <cstdio>
#include <queue>
const int STEP = 2;
int n, grid[10][10];
int sum(int k) {
    int total;
    total = 0;
    for (int i = 0; i < k; i++) total += grid[i][0] * STEP;
    return total;
}
int main() {
    int room[50], best = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &grid[i][0]); // one a row
        if (grid[i][0] > best) best = grid[i][0];
        else if (i > 1) continue;
        room[i] = best;
    }
    switch (n) { case 1: best++; break; default: best--; }
    printf("%d\\n", sum(n) + best);
}
"""
JAVA = """import java.util.*;
public class 풀이 {
    static final int STEP = 2;
    static int[][] grid = new int[10][10];
    static int sum(int k) {
        int total = 0;
        while (true) {
            if (k == 0) return total;
            k--;
            total += grid[k][0] * STEP;
        }
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), best = 0;
        int[][] copy = grid.clone();
        rows: for (int i = 0; i < n; i++) {
            grid[i][0] = in.nextInt();
            if (grid[i][0] <= best) continue rows;
            best = grid[i][0];
        }
        System.out.println(sum(n) + best);
    }
}
"""
SOURCES = {"a.py": PYTHON, "a.cpp": CPP, "a.java": JAVA}


def proposed(name, text):
    family = language_of(Source(text, name)).family
    return edits_of(Outline(text.encode(), family.grammar(name), family.part("editing").DIALECT))


def results(name, text):
    return [changed(text.encode(), edit.changes).decode() for edit in proposed(name, text)]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("a.py", "deque((0, 0))", "deque([(0, 0)])"),
        ("a.py", "[[0] * m] * n", "[[0] * m for _ in range(n)]"),
        ("a.py", "nx > n or ny > m", "nx >= n or ny >= m"),
        ("a.py", "nx > n or ny > m", "nx > m or ny > n"),
        ("a.py", "        if nx < 0", "        elif nx < 0"),
        ("a.py", "total -= seen[nx][ny]", "total = max(0, total - seen[nx][ny])"),
        ("a.py", "totl", "total"),
        ("a.py", "    print(totl)", "print(totl)"),
        (
            "a.py",
            "        if nx < 0:\n            total -= seen[nx][ny]\n        queue",
            "    if nx < 0:\n        total -= seen[nx][ny]\n    queue",
        ),
        ("a.py", "    x, y = q", "    total = 0\n    x, y = q"),
        ("a.py", "append((nx, ny))\n", "append((nx, ny))\n        seen[nx][ny] = 1\n"),
        ("a.cpp", "int total;", "int total = 0;"),
        ("a.cpp", "else if", "if"),
        ("a.cpp", "best = grid[i][0];", "{ best = grid[i][0]; break; }"),
        ("a.cpp", "grid[10][10]", "grid[10 + 2][10 + 2]"),
        ("a.java", "grid[k][0] * STEP", "grid[0][k] * STEP"),
        ("a.java", "STEP = 2", "STEP = 3"),
        (
            "a.java",
            "k--;\n            total += grid[k][0] * STEP;",
            "total += grid[k][0] * STEP;\n            k--;",
        ),
    ],
)
def test_the_edit_is_among_those_proposed(name, old, new):
    text = SOURCES[name]
    assert text.count(old) == 1
    assert text.replace(old, new) in results(name, text)


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        (
            "a.py",
            "n = 1\nif n > 1:\n    n += 2\n    f = open('f' * n, 'w')\n",
            "open('f' * n, 'w')",
        ),
        (
            "a.cpp",
            'int main() {\nint n = 1;\nfopen("ab" + n, "w");\nn++;\n}',
            'fopen("ab" + n, "w")',
        ),
    ],
)
def test_a_line_that_opens_a_file_is_neither_edited_nor_copied(name, text, line):
    assert {(each.count(line), each.count("open")) for each in results(name, text)} <= {
        (1, 1),
        (0, 0),
    }
    assert len(results(name, text)) > 5


@pytest.mark.parametrize("name", SOURCES)
def test_a_source_that_is_cut_off_anywhere_is_no_error(name):
    text = SOURCES[name]
    assert sum(len(proposed(name, text[:end])) for end in range(0, len(text), 37)) > 100


@pytest.mark.parametrize(
    ("name", "every"), [("a.cpp", 50), pytest.param("a.java", 60, marks=pytest.mark.slow)]
)
def test_a_variant_does_what_its_own_source_does(need, name, every):
    need("g++", "javac")
    program, limits, data = build(Source(SOURCES[name], name)), Limits(20, 512), b"3\n5 9 7\n"
    edits = [e.changes for e in proposed(name, SOURCES[name]) if not e.needs_own_build][:450]
    with Variants(program, program.code, edits, limits) as variants:
        assert len(variants.numbers) > 0.8 * len(edits)
        numbers = [UNEDITED, *variants.numbers]
        outputs = dict(
            zip(numbers, variants.run([Run(n, data, 500) for n in numbers]), strict=True)
        )
    assert outputs[UNEDITED] == execute(program, Request(data), limits).stdout
    assert set(Unfinished) - set(outputs.values()) <= {Unfinished.OVER_A_LIMIT, Unfinished.CRASHED}
    others = [
        n for n in numbers if isinstance(outputs[n], bytes) and outputs[n] != outputs[UNEDITED]
    ]
    for number in others[::every]:
        plain = execute(
            program.with_code(changed(program.code, edits[number])), Request(data), limits
        )
        assert (plain.status, plain.stdout) == (Status.OK, outputs[number])


@pytest.mark.parametrize(
    ("after", "lines"),
    [
        ("a\nB\nc\n", (2,)),
        ("a\nb\nx\nc\n", (2,)),
        ("x\na\nb\nc\n", (1,)),
        ("a\nb\n", (3,)),
        ("A\nb\nC\n", (1, 3)),
    ],
)
def test_an_insertion_has_the_line_that_it_follows(after, lines):
    assert changed_lines(b"a\nb\nc\n", after.encode()) == lines
