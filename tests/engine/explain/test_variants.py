"""Many edits in one build: each must do what its own source does, and leave nothing behind."""

from contextlib import closing, suppress

import pytest

from gridjudge import Source
from gridjudge.engine.explain.repair.edits import edits_of
from gridjudge.engine.explain.repair.outline import Outline
from gridjudge.run import CompileError, Limits, Request, build, execute
from gridjudge.run.cache import throwaway_builds
from gridjudge.run.languages.c import variants as c_variants
from gridjudge.run.syntax import Change, changed
from gridjudge.run.variants import Bench, Finished, Run, Unfinished, switch_of

PYTHON = """import sys
calls, rows = 0, []
def total(k):
\tsum_ = 0
\tglobal calls
\tcalls += 1
\twhile k > 0 and calls < 9:  # from the end
\t\tk -= 1
\t\tif rows[k] > 5 or k == 0: sum_ += rows[k] * 2
\t\telif k == 1:
\t\t\tcontinue
\treturn sum_
n = int(input())
for word in open(0).read().split() if n > 9 else sys.stdin.read().split():
\trows.append(int(word))
print(f"{total(n) + 1}", max(rows[:n]), calls)
"""
CPP = """#include <iostream>
#include <vector>
const int STEP = 2;
int n, calls, grid[1000][1000], sign[2] = {1, -1};
std::vector<int> seen;
int sum(int k) {
    int total = calls++;
    for (int i = 0; i < k; i++) total += grid[i][0] * STEP * sign[i % 2];
    return total + grid[999][999]++ + grid[500][0]++;
}
int main() {
    std::ios::sync_with_stdio(false);
    int best = 0;
    std::cin >> n;
    for (int i = 0; i < n; i++) {
        std::cin >> grid[i][0]; // one a row
        if (grid[i][0] > best && i < 5) best = grid[i][0];
        else if (i > 1) continue;
        seen.push_back(best);
    }
    switch (n) { case 1: best++; break; default: best--; }
    std::cout << sum(n) + best << ' ' << seen.size();
}
"""
C = """#include <stdio.h>
#include <stdlib.h>
#define X first
int total, mmap, read, write, open, brk, dup, signal;
int main(void) {
    int n = 0, each = 0;
    scanf("%d", &n);
    while (n-- > 0 && scanf("%d", &each) == 1)
        if (each > 5) total += each;
    printf("%d\\n", total);
    exit(0);
}
"""
JAVA = """package 연습;
import java.util.*;
public class 풀이 {
    static final int STEP = 2;
    static int calls, sign[] = {1, -1};
    static final Scanner in = new Scanner(System.in);
    static final List<Integer> rows = new ArrayList<>();
    static { calls += 3; }
    static int sum(int k) {
        int total;
        total = calls++;
        while (true) {
            if (k == 0) return total;
            k--;
            total += rows.get(k) * STEP * sign[k % 2];
        }
    }
    public static void main(String[] args) {
        int n = in.nextInt(), best = 0;
        rows: for (int i = 0; i < n; i++) {
            rows.add(in.nextInt());
            if (rows.get(i) <= best) continue rows;
            best = rows.get(i);
        }
        int[] order = new int[1];
        rows.sort((a, b) -> {
            return b - a + order[0];
        });
        System.out.println(sum(n) + best);
        System.exit(0);
    }
}
"""
SOURCES = {"a.py": PYTHON, "a.cpp": CPP, "a.c": C, "a.java": JAVA}
DATA, LIMITS = b"3\n5 9 7\n", Limits(20, 512)


@pytest.fixture
def bench_for(need):
    need("g++", "javac")
    benches = []

    def make(name):
        program = build(Source(SOURCES[name], name))
        benches.append(Bench(program, switch_of(program)))
        return program, benches[-1]

    with throwaway_builds():
        yield make
        for bench in benches:
            bench.close()


def replaced(program, old, new):
    assert program.code.count(old) == 1
    start = program.code.index(old)
    return (Change(start, start + len(old), new),)


def output_of(bench, variant):
    [ending] = bench.run([Run(variant, DATA, 500)])
    return ending.output if isinstance(ending, Finished) else ending


@pytest.mark.parametrize(
    ("name", "compared"),
    [
        ("a.py", 30),
        ("a.c", 6),
        pytest.param("a.cpp", 3, marks=pytest.mark.slow),
        pytest.param("a.java", 6, marks=pytest.mark.slow),
    ],
)
def test_a_variant_does_what_its_own_source_does(bench_for, name, compared):
    program, bench = bench_for(name)
    outline = Outline(
        program.code, program.grammar, program.language.family.part("editing").DIALECT
    )
    edits = [edit.changes for edit in edits_of(outline) if not edit.needs_own_build][:900]
    unedited, variants = bench.build(program.code, edits)
    built = {edit: variant for edit, variant in zip(edits, variants, strict=True) if variant}
    assert len(built) > 0.8 * len(edits)

    outputs = {edit: output_of(bench, variant) for edit, variant in built.items()}
    assert Unfinished.OUT_OF_STEPS in outputs.values() or name == "a.c"
    # It runs last, so it shows whatever the others have left behind.
    usual = output_of(bench, unedited)
    assert usual == execute(program, Request(DATA), LIMITS).stdout
    others = [edit for edit, out in outputs.items() if isinstance(out, bytes) and out != usual]
    plain = {}
    for edit in others[:: len(others) // compared]:
        # In the shared build Java's local variables have first values, so more edits compile.
        with suppress(CompileError):
            own = program.with_code(changed(program.code, edit))
            plain[edit] = execute(own, Request(DATA), LIMITS).stdout
    assert len(plain) > compared / 2
    assert plain == {edit: outputs[edit] for edit in plain}


@pytest.mark.parametrize("rewinds", [True, pytest.param(False, marks=pytest.mark.unix)])
def test_edits_at_different_places_combine_and_one_that_cannot_compile_is_dropped(
    bench_for, monkeypatch, rewinds
):
    if not rewinds:
        monkeypatch.setattr(c_variants, "_REWINDER", None)
        monkeypatch.setattr(c_variants, "SWITCH", c_variants.SWITCH._replace(host=None))
    program, bench = bench_for("a.c")
    pairs = [
        (b"each > 5", b"each > 4"),
        (b"each > 5", b"each > 8"),
        (b"total += each", b"total -= each"),
        (b"total += each", b"total += unknown"),
        (b"total += each", b"total = max(total, each)"),
        (b"total += each", b"total += each.X"),
        (b"total += each", b"*(int *)0 = 1"),
        (b"total += each", b"for (;;) {}"),
    ]
    _, variants = bench.build(program.code, [replaced(program, *pair) for pair in pairs])
    wider, narrower, minus, *refused, crash, endless = variants
    assert (refused, wider.plus(narrower)) == ([None, None, None], None)
    assert [output_of(bench, each) for each in (crash, endless, wider, wider.plus(minus))] == [
        Unfinished.CRASHED,
        Unfinished.OUT_OF_STEPS,
        b"21\n",
        b"-21\n",
    ]


def test_a_variant_that_ends_its_host_costs_only_its_own_run(bench_for):
    program, bench = bench_for("a.c")
    unedited, [fatal] = bench.build(program.code, [replaced(program, b"exit(0)", b"_Exit(0)")])
    endings = list(bench.run([Run(each, DATA, 500) for each in (unedited, fatal, unedited)]))
    assert endings == [Finished(b"16\n", 4), Unfinished.CRASHED, Finished(b"16\n", 4)]


def test_an_assignment_that_hides_a_global_changes_no_other_variant(bench_for):
    program, bench = bench_for("a.py")
    hiding = replaced(program, b"sum_ = 0", b"sum_, rows = 0, [1, 1, 1]")
    unedited, [variant] = bench.build(program.code, [hiding])
    assert (output_of(bench, unedited), output_of(bench, variant)) == (b"43 9 1\n", b"3 9 1\n")


def test_a_variant_cannot_write_a_file_or_a_flood(bench_for, tmp_path):
    program, bench = bench_for("a.py")
    writing = f"open({str(tmp_path / 'made')!r}, 'w')".encode()
    edits = [replaced(program, b"calls += 1", new) for new in (writing, b"print('x' * 10**7)")]
    _, [writer, flood] = bench.build(program.code, edits)
    assert output_of(bench, writer) is Unfinished.CRASHED
    assert not (tmp_path / "made").exists()
    assert len(output_of(bench, flood)) == 1 << 20


def test_a_source_that_does_not_compile_is_an_error(need):
    need("g++")
    program = build(Source(C, "a.c"))
    bench = Bench(program, switch_of(program))
    with throwaway_builds(), closing(bench), pytest.raises(CompileError, match="error"):
        bench.build(program.code.replace(b"int total, ", b"int "), [])
