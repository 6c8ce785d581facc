"""Why a program does not end in time: the loop that it stays in, or where its time goes.

The program runs once more, with probes in it. No loop is called endless, since no run can show
that; its turns are set beside the size of the input.
"""

import re
from typing import NamedTuple

from gridjudge.engine.explain.backstop import best_effort
from gridjudge.engine.explain.hot_lines import MOST, hot_lines, share_of
from gridjudge.engine.explain.results import was_computing
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.run import Outcome, Program, Status
from gridjudge.run.cold import run_once
from gridjudge.run.profile import Loop, Profile, Span, last_profile
from gridjudge.text import Text, joined

# The backstop for the run, in CPU time. Its budget is the probes' own, in turns.
RUN_SECONDS = 2.0
# More turns or nested calls than this, for each byte of the input, are out of proportion to it.
TURNS_PER_BYTE = 10
# Below this, a loop that has a count is just doing what it was told.
MIN_COUNTED_TURNS = 100_000
MIN_TURNS, MIN_DEPTH = 200, 1000
MIN_SAMPLES = 25

_STUCK = Text(
    "It was still in the loop at line {line} after {turns:,} turns on this input ({size}).",
    "크기가 {size}인 이 입력에서 {line}번째 줄의 반복문이 {turns:,}번을 돌고도 끝나지 않았습니다.",
)
_DEEP = Text(
    "The function at line {line} was {depth:,} calls deep on this input ({size}).",
    "크기가 {size}인 이 입력에서 {line}번째 줄 함수의 재귀 깊이가 {depth:,}에 이르렀습니다.",
)
_TIME = Text(
    "When its first {seconds:.1f} s were sampled, about {shares}.",
    "처음 {seconds:.1f}초를 재어 보니 시간의 약 {shares} 썼습니다.",
)
_FIRST_SHARE = Text("{share:.0%} of the time went in {lines}", "{share:.0%}를 {lines}에서")
_NEXT_SHARE = Text("{share:.0%} in {lines}", "{share:.0%}를 {lines}에서")
_PRINTS = Text(
    "That is where it prints on standard error: remove those prints.",
    "표준 에러로 출력하는 곳입니다. 이 출력을 지워 보세요.",
)
_GOING_ON = Text(
    "By then the loop at line {line} had reached turn {turns:,}.",
    "그때 {line}번째 줄의 반복문은 {turns:,}번째 바퀴를 돌고 있었습니다.",
)


class Slowness(NamedTuple):
    # The first line of what it stays in; or all the lines where its time goes, the busiest first.
    lines: tuple[int, ...]
    text: Text


def explain_timeout(submission: Submission, failure: Result, seconds: float) -> Slowness | None:
    """For TLE; and for MLE or OLE, if a loop or a recursion has run away. None if unknown."""
    is_timeout = was_computing(failure, submission.limits)
    if not is_timeout and failure.verdict not in (Verdict.MLE, Verdict.OLE):
        return None
    with best_effort(seconds):
        outcome = _run_profiled(submission, failure, seconds)
        if outcome and (profile := last_profile(outcome.stderr)):
            data = failure.test.input
            runaway = _runaway(profile, outcome, len(data), submission.problem.size_of(data))
            if runaway or not is_timeout:
                return runaway
            return _where_time_goes(submission.program, profile, outcome)
    return None


def _run_profiled(submission: Submission, failure: Result, seconds: float) -> Outcome | None:
    program, limits = submission.program, submission.limits
    family = program.language.family
    profiling = family.part("profiling")
    if not profiling or not program.code:
        return None
    profiled = program.rebuilt_as(profiling.profiled(family, program.copy.name, program.code))
    shorter = limits._replace(seconds=min(limits.seconds, RUN_SECONDS, seconds / 2))
    return run_once(profiled, submission.request_for(failure.test), shorter) if profiled else None


def _was_cut_short(profile: Profile, outcome: Outcome) -> bool:
    """Probes can change what undefined behaviour does, so that the program ends after all."""
    return profile.out_of_turns or outcome.status not in (Status.OK, Status.RE)


def _runaway(profile: Profile, outcome: Outcome, input_bytes: int, size: Text) -> Slowness | None:
    too_many = TURNS_PER_BYTE * input_bytes
    for span, depth in sorted(profile.functions, key=lambda each: -each.calls_under_way)[:1]:
        # With probes in each frame, the stack may overflow before any limit is met.
        if depth >= max(too_many, MIN_DEPTH) and outcome.status is not Status.OK:
            text = _DEEP.format(line=span.first, depth=_rounded_down(depth), size=size)
            return Slowness((span.first,), text)
    for loop in _lasting_loops(profile) if _was_cut_short(profile, outcome) else ():
        if loop.turns >= max(too_many, MIN_TURNS if loop.open_ended else MIN_COUNTED_TURNS):
            text = _STUCK.format(line=loop.span.first, turns=_rounded_down(loop.turns), size=size)
            return Slowness((loop.span.first,), text)
    return None


def _lasting_loops(profile: Profile) -> list[Loop]:
    """Those that have turned through the later half of the run, and still do. Innermost first."""

    def is_lasting(loop: Loop) -> bool:
        usual_turn = (loop.last_turn_at - loop.entered_at) / loop.turns
        is_turning = profile.clock - loop.last_turn_at <= 10 * usual_turn
        return is_turning and loop.entered_at <= profile.clock / 2

    lasting = [loop for loop in profile.loops if loop.turns and is_lasting(loop)]
    return sorted(lasting, key=lambda loop: -loop.entered_at)


def _where_time_goes(program: Program, profile: Profile, outcome: Outcome) -> Slowness | None:
    if not _was_cut_short(profile, outcome) or sum(profile.samples.values()) < MIN_SAMPLES:
        return None
    printing = _printing_lines(program, profile)
    if share_of(profile, printing) >= MOST:
        groups, remark = [printing], [_PRINTS]
    else:
        groups, remark = [[span] for span in hot_lines(profile)], _going_on(profile)
    if not groups:
        return None
    time = _TIME.format(seconds=outcome.cpu_seconds, shares=_shares(profile, groups))
    lines = tuple(line for spans in groups for span in spans for line in span.lines)
    return Slowness(lines, joined(" ", (time, *remark)))


def _going_on(profile: Profile) -> list[Text]:
    """A loop whose turns are too few to be out of proportion may be endless all the same."""
    loops = [loop for loop in _lasting_loops(profile) if loop.open_ended]
    return [_GOING_ON.format(line=loop.span.first, turns=loop.turns) for loop in loops[:1]]


def _printing_lines(program: Program, profile: Profile) -> list[Span]:
    """The sampled lines that print on standard error."""
    family = program.language.family
    lines = enumerate(family.code_only(program.code.decode()).split("\n"), 1)
    printing = (Span(n, n) for n, line in lines if re.search(family.standard_error, line))
    return [span for span in printing if span in profile.samples]


def _shares(profile: Profile, groups: list[list[Span]]) -> Text:
    """Each to the nearest 5%."""
    parts: list[Text] = []
    for spans in groups:
        named = ", ".join(f"{a}" if a == b else f"{a}–{b}" for a, b in spans)
        lines = Text(f"line {named}" if named.isdigit() else f"lines {named}", f"{named}번째 줄")
        share = round(share_of(profile, spans) * 20) / 20
        parts.append((_NEXT_SHARE if parts else _FIRST_SHARE).format(share=share, lines=lines))
    return joined(", ", parts)


def _rounded_down(number: int) -> int:
    """To two figures."""
    unit = 10 ** max(0, len(str(number)) - 2)
    return int(number // unit * unit)
