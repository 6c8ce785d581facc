"""Runs a Python program with the probes of `run/profile.py`:  profiler.py SOURCE ARGUMENTS...

It runs on the program's own interpreter, which may be old, and imports nothing of gridjudge.

Python lets the sampling thread look only at calls and at the ends of turns, so a sample says
which loop or function the time went in. Only in a library or a comprehension does it name a line.
PyPy is not sampled: looking at the frames of another thread can crash its compiled loops.
"""

from __future__ import annotations

import ast
import builtins
import dis
import json
import os
import sys
import threading
import time
import traceback
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from types import CodeType, FrameType, ModuleType

IS_PYPY = sys.implementation.name == "pypy"
MAX_TURNS = 20_000_000 if IS_PYPY else 3_000_000
SAMPLE_SECONDS, SAMPLES_PER_REPORT = 0.002, 40
# A recursion is stopped at this depth, before it can use up the memory.
MAX_DEPTH = 100_000
# A frame that has got no further has just been called: the time was its caller's.
FIRST_INSTRUCTIONS = 4
ENTER, TURN = "__gridjudge_enter__", "__gridjudge_turn__"
# Any cheap built-in would do. Called last in a probe, it keeps the probe's time out of the samples.
let_sampler_look = sys.getrecursionlimit


class Loop:
    def __init__(self, first: int, last: int, open_ended: bool) -> None:
        self.place = first, last, open_ended
        self.turns = self.entered_at = self.last_turn_at = 0


class Rewriter(ast.NodeTransformer):
    """Puts in the probes, and notes the innermost loop or function of each line."""

    def __init__(self) -> None:
        self.loops: list[Loop] = []
        self.functions: list[tuple[int, int]] = []
        self.scopes: dict[int, tuple[int, int]] = {}
        self.outer_line = 0

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.functions.append(self.visit_scope(node))
        return node

    def visit_For(self, node: ast.For | ast.While) -> list[ast.stmt]:
        self.loops.append(Loop(*self.visit_scope(node), isinstance(node, ast.While)))
        node.body.insert(0, probe(TURN, len(self.loops) - 1, node.lineno))
        # A sample that is taken on entering is of the time before the loop.
        return [probe(ENTER, len(self.loops) - 1, self.outer_line), node]

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        return self.visit_For(node)

    def visit_scope(self, node: ast.stmt) -> tuple[int, int]:
        first, last = node.lineno, node.end_lineno or node.lineno
        self.scopes.update(dict.fromkeys(range(first, last + 1), (first, last)))
        outer, self.outer_line = self.outer_line, first
        self.generic_visit(node)
        self.outer_line = outer
        return first, last


def probe(name: str, loop: int, line: int) -> ast.stmt:
    call = ast.parse(f"{name}({loop})")
    return ast.increment_lineno(call, max(line, 1) - 1).body[0]


@lru_cache(maxsize=1024)
def back_jumps(code: CodeType) -> dict[int, int]:
    """The line that each jump to the start of a turn leads to. Its own line may be any, or none."""
    starts = [(offset, line) for offset, line in dis.findlinestarts(code) if line]
    return {
        jump.offset: max(start for start in starts if start[0] <= jump.argval)[1]
        for jump in dis.get_instructions(code)
        if "JUMP" in jump.opname and starts[0][0] <= jump.argval < jump.offset
    }


class Profiler:
    def __init__(self, source: str, text: str, places: Rewriter) -> None:
        self.source, self.places, self.loops = source, places, places.loops
        self.printing = {n for n, line in enumerate(text.split("\n"), 1) if "stderr" in line}
        self.clock = self.next_report = 0
        self.samples: Counter[tuple[int, int]] = Counter()
        self.output, self.reporting = os.dup(2), threading.Lock()

    def enter(self, number: int) -> None:
        loop = self.loops[number]
        loop.turns, loop.entered_at = 0, self.clock
        let_sampler_look()

    def turn(self, number: int) -> None:
        loop = self.loops[number]
        loop.turns += 1
        loop.last_turn_at = self.clock = self.clock + 1
        if self.clock >= self.next_report:
            self.next_report = min(2 * self.clock, MAX_TURNS)
            self.report()
        let_sampler_look()

    def keep_sampling(self) -> None:
        while True:
            for _ in range(SAMPLES_PER_REPORT):
                time.sleep(SAMPLE_SECONDS)
                self.samples.update(filter(None, map(self.lines_at, self.running_frames())))
            self.report()

    def running_frames(self) -> list[FrameType]:
        """The newest thread's, but for this one: a program may recurse in a thread of its own."""
        threads = [each for each in threading.enumerate() if not each.daemon and each.is_alive()]
        frames = sys._current_frames()
        return [frames[each.ident] for each in threads if each.ident in frames][-1:]

    def lines_at(self, innermost: FrameType) -> tuple[int, int] | None:
        frame: FrameType | None = innermost
        if innermost.f_code is Profiler.turn.__code__:
            return None
        if innermost.f_lasti <= FIRST_INSTRUCTIONS:
            frame = innermost.f_back
        start = frame
        while frame and frame.f_code.co_filename not in (self.source, __file__):
            frame = frame.f_back
        if not frame or frame.f_code.co_filename == __file__:
            return None
        name = frame.f_code.co_name
        line = back_jumps(frame.f_code).get(frame.f_lasti, frame.f_lineno)
        is_expression = name.startswith("<") and name != "<module>"
        if frame is not start or is_expression or line in self.printing:
            return line, line
        return self.places.scopes.get(line, (0, 0))

    def report_crash(self, error: BaseException | None) -> None:
        stack = traceback.walk_tb(error.__traceback__ if error else None)
        self.report(frame.f_code for frame, _ in stack)

    def report(self, stack: Iterable[CodeType] = ()) -> None:
        depths = Counter(code.co_firstlineno for code in stack if code.co_filename == self.source)
        with self.reporting:
            loops = [
                [*each.place, each.turns, each.entered_at, each.last_turn_at] for each in self.loops
            ]
            clock = self.clock
            fields = {
                "clock": clock,
                "out_of_turns": clock >= MAX_TURNS,
                "loops": loops,
                "functions": [[*span, depths[span[0]]] for span in self.places.functions],
                "samples": [[*span, count] for span, count in list(self.samples.items())],
            }
            os.write(self.output, f"\ngridjudge-profile {json.dumps(fields)}\n".encode())
            if depths or clock >= MAX_TURNS:
                os._exit(1 if depths else 0)


def main() -> None:
    source = sys.argv[1]
    with open(source, encoding="utf-8") as file:
        text = file.read()
    rewriter = Rewriter()
    code = compile(rewriter.visit(ast.parse(text, source)), source, "exec", dont_inherit=True)
    profiler = Profiler(source, text, rewriter)
    setattr(builtins, ENTER, profiler.enter)
    setattr(builtins, TURN, profiler.turn)
    set_limit = sys.setrecursionlimit
    vars(sys)["setrecursionlimit"] = lambda depth: set_limit(min(depth, MAX_DEPTH))
    sys.excepthook = lambda kind, error, stack: profiler.report_crash(error)
    threading.excepthook = lambda crash: profiler.report_crash(crash.exc_value)
    # The sooner the sampler gets its turn, the less it favours lines that wait for a stream.
    sys.setswitchinterval(1e-4)
    if not IS_PYPY:
        threading.Thread(target=profiler.keep_sampling, daemon=True).start()
    program = ModuleType("__main__")
    program.__file__ = source
    sys.argv, sys.path[0] = sys.argv[1:], os.path.dirname(source)
    this_module, sys.modules["__main__"] = sys.modules["__main__"], program
    exec(code, vars(program))
    del this_module  # Kept until here, since a module's globals may go with it.


if __name__ == "__main__":
    main()
