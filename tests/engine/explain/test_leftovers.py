"""Every variable that must be reset between cases is named, and no other."""

from threading import Event

import pytest

from gridjudge import Source
from gridjudge.api.catalogue import find_problem
from gridjudge.engine.explain.repair import verification
from gridjudge.engine.explain.repair.leftovers import find_leftovers
from gridjudge.engine.explain.repair.outline import Outline
from gridjudge.engine.judge.submission import Submission
from gridjudge.run import Limits, build

# Each keeps a counter of cases, a number that is read anew, and three things that it leaves behind.
PYTHON = """from itertools import combinations
outputs = []
shops = []
rows = []
best = 10**9
n = 0
case = 0
for _ in range(int(input())):
    case += 1
    n, keep = map(int, input().split())
    for r in range(n):
        rows.append(input().split())
        shops += [(r, c) for c in range(n) if rows[r][c] == "2"]
    homes = [(r, c) for r in range(n) for c in range(n) if rows[r][c] == "1"]
    for kept in combinations(shops, keep):
        best = min(best, sum(min(abs(r - y) + abs(c - x) for y, x in kept) for r, c in homes))
    outputs.append(f"#{case} {best}")
print(*outputs, sep="\\n")
"""
CPP = """#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <vector>
int n, keep, number, best = 50 * 50 * INT8_MAX;
std::deque<int> cells[3];
bool isRead[50][50];
void choose(unsigned first, std::vector<int> kept) {
    if ((int)kept.size() == keep) {
        int sum = 0;
        for (int home : cells[1]) {
            int least = 1000;
            for (int shop : kept) {
                int distance = abs(home / n - shop / n) + abs(home % n - shop % n);
                if (distance < least) least = distance;
            }
            sum += least;
        }
        if (sum < best) best = sum;
        return;
    }
    kept.push_back(0);
    for (; first < cells[2].size(); first++) kept.back() = cells[2][first], choose(first + 1, kept);
}
void solve() {
    scanf("%d %d", &n, &keep);
    for (int i = 0, value; i < n * n; i++) {
        scanf("%d", &value);
        if (!isRead[i / n][i % n]) cells[value].push_back(i);
        isRead[i / n][i % n] = true;
    }
    choose(0, {});
    printf("#%d %d\\n", number, best);
}
int main() {
    int count;
    scanf("%d", &count);
    while (count--) {
        ++number;
        solve();
    }
}
"""
JAVA = """import java.util.*;
public class Main {
    static final List<int[]> homes = new ArrayList<>();
    static boolean[] isOpen;
    static int[][] shops;
    static int[] shopCount = {0};
    static int n, best = Integer.MAX_VALUE;
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int k = 1, count = in.nextInt(); k <= count; k++) {
            n = in.nextInt();
            shops = new int[13][];
            isOpen = new boolean[shops.length];
            int keep = in.nextInt();
            for (int i = 0; i < n * n; i++) {
                int value = in.nextInt();
                if (value == 1) homes.add(new int[] {i / n, i % n});
                if (value == 2) shops[shopCount[0]++] = new int[] {i / n, i % n};
            }
            for (int kept = 0; kept < 1 << shopCount[0]; kept++)
                if (Integer.bitCount(kept) == keep) best = Math.min(best, cost(kept));
            System.out.println("#" + k + " " + best);
        }
    }
    static int cost(int kept) {
        int sum = 0;
        for (int[] home : homes) {
            int least = 1000;
            for (int i = 0; i < shopCount[0]; i++) {
                isOpen[i] = (kept >> i & 1) == 1;
                int distance = Math.abs(home[0] - shops[i][0]) + Math.abs(home[1] - shops[i][1]);
                if (isOpen[i]) least = Math.min(least, distance);
            }
            sum += least;
        }
        return sum;
    }
}
"""


@pytest.fixture
def leftovers(monkeypatch, short_suites):
    monkeypatch.setattr(verification, "FRESH_INPUTS", 100)

    def find(text, name):
        problem, program = find_problem("chicken", True), build(Source(text, name))
        submission = Submission(problem, program, Limits(20, 512))
        failure = next(result for result in map(submission.run, problem.suite()) if result.failed)
        dialect = program.language.family.part("editing").DIALECT
        verifier = verification.Verifier(problem, failure.test, 1, Event())
        outline = Outline(program.code, program.grammar, dialect)
        return find_leftovers(submission, outline, verifier, 1)

    return find


def test_python(leftovers):
    found = leftovers(PYTHON, "main.py")
    assert found.names == ("shops", "rows", "best")
    assert b":\n    shops = []\n    rows = []\n    best = 10**9\n    case += 1\n" in found.code


@pytest.mark.slow
def test_cpp(leftovers, need):
    need("g++")
    found = leftovers(CPP, "main.cpp")
    assert found.names == ("best", "cells", "isRead")
    assert b"for (auto& cells_1 : cells) cells_1.clear();" in found.code


@pytest.mark.slow
def test_java(leftovers, need):
    need("javac")
    found = leftovers(JAVA, "Main.java")
    assert found.names == ("homes", "shopCount", "best")
    assert b"homes.clear();" in found.code


def test_no_reset_is_named_if_the_program_is_wrong_with_them_too(leftovers):
    assert leftovers(PYTHON.replace("abs(c - x)", "min(abs(c - x), 3)"), "main.py") is None


def test_a_line_that_opens_a_file_is_not_copied(leftovers):
    assert leftovers(PYTHON.replace("rows = []", "rows = [open(__file__)][:0]"), "main.py") is None
