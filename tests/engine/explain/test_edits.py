"""The edits that are proposed. Nothing here is built or judged."""

import pytest

from gridjudge import Source
from gridjudge.engine.explain.repair.edits import edits_of
from gridjudge.engine.explain.repair.outline import Outline
from gridjudge.engine.explain.repair.search import changed_lines
from gridjudge.run import language_of
from gridjudge.run.syntax import changed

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


MORE = {
    "a.py": """dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]
grid = [[0] * 5 for _ in range(5)]
def turn(d):
    top = front
    front = top
    return (d + 1) % 4
x = y = 0
shares = 0.01, 0.02
while True:
    count, found = 0, []
    for k in range(4):
        nx, ny = x + dx[k], y + dy[k]
        if grid[nx][ny] == 2:
            grid[x][y] -= 1
            found.append(k - x)
            count += 1
    best = count
    x = found[0]
""",
    "a.cpp": """#include <iostream>
#include <vector>
std::vector<int> list;
int grid[10][10];
void visit(int r, int c) {
    for (int i = 0; i < list.size(); i++) {
        list.erase(list.begin() + i);
        if (grid[r][c] == 0) grid[c][r]--;
    }
    r == c;
}
""",
    "a.java": """class Main {
    static int f(java.util.Queue<Integer> q, String s) {
        for (int i = 0; i < q.size(); i++) q.poll();
        if (s != "L") return 1;
        return 0;
    }
}
""",
}


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("a.py", "[0, 1, 0, -1], [1, 0, -1, 0]", "[-1, 0, 1, 0], [0, 1, 0, -1]"),
        ("a.py", "top = front\n    front = top", "top, front = front, top"),
        ("a.py", "(d + 1)", "(d + 3)"),
        ("a.py", "grid[x][y] -=", "grid[nx][ny] -="),
        ("a.py", "count += 1\n", "count += 1\n            grid[nx][ny] = 0\n"),
        ("a.py", "while True", "grid[0][0] = 2\nwhile True"),
        ("a.py", "k - x", "abs(k - x)"),
        ("a.py", "best = count", "best = max(best, count)"),
        ("a.py", "    x = found", "    found.sort()\n    x = found"),
        ("a.py", "        if grid", "        if grid[x][y] != 2: continue\n        if grid"),
        ("a.py", "    best =", "    if count == 0: print(-1); exit()\n    best ="),
        (
            "a.py",
            "    for k in range(4):\n        nx, ny = x + dx[k], y + dy[k]\n        if grid[",
            "    grid_before = [row[:] for row in grid]\n    for k in range(4):\n"
            "        nx, ny = x + dx[k], y + dy[k]\n        if grid_before[",
        ),
        ("a.cpp", "list.erase(list.begin() + i);", "{ list.erase(list.begin() + i); i--; }"),
        ("a.cpp", "int c) {\n", "int c) {\n    if (grid[r][c] != 0) return;\n"),
        ("a.py", "0.02", "0.01"),
        ("a.cpp", "r == c;", "r = c;"),
        ("a.java", "i = 0; i < q.size();", "i = 0, size_ = q.size(); i < size_;"),
        ("a.java", 's != "L"', '!s.equals("L")'),
    ],
)
def test_the_usual_slips_of_a_simulation_have_an_edit(name, old, new):
    text = MORE[name]
    assert text.count(old) == 1
    assert text.replace(old, new) in results(name, text)


def test_a_statement_that_moves_takes_its_blank_lines_as_they_are():
    loop = "    for i in a:\n        b = i\n\n        c = i\n"
    moved = results("a.py", f"while a:\n{loop}    a = 0\n")
    assert f"while a:\n    a = 0\n{loop}" in moved
    assert [each for each in moved if " \n" in each] == []


def test_a_print_that_was_silenced_is_left_alone():
    silenced = '(lambda *_, **__: None)("at", n + 1)'
    edited = results("a.py", f"n = 1\n{silenced}\nprint(n)\n")
    assert len(edited) > 5
    assert {each.count(silenced) for each in edited} == {1}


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
