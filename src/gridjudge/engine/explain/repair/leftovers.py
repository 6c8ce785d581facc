"""The variables that a program for several cases forgets to reset.

Often there are more than the search by single edits would reach. So every variable is reset at the
top of the loop over the cases, and those resets are kept without which some input fails.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tree_sitter import Node

from gridjudge.engine.explain.repair.outline import Outline, name_of_function
from gridjudge.engine.explain.repair.verification import Verified, Verifier
from gridjudge.engine.judge.submission import Submission
from gridjudge.engine.judge.workers import Workers
from gridjudge.run.dialect import Variable
from gridjudge.run.syntax import LOOPS, changed, text_of

MAX_LOOPS, MAX_VARIABLES = 2, 24
_LABEL = rb"[\"']#"
_INCREMENT = rb"\+\+\s*\w+|\w+\s*(?:\+\+|\+= ?1\b)"


class Leftovers(NamedTuple):
    names: tuple[str, ...]
    # The program with their resets.
    code: bytes
    verified: Verified


def find_leftovers(
    submission: Submission, outline: Outline, verifier: Verifier, jobs: int
) -> Leftovers | None:
    for loop in _case_loops(outline)[:MAX_LOOPS]:
        if found := _needed_resets(submission, outline, loop, verifier, jobs):
            return found
    return None


def _needed_resets(
    submission: Submission, outline: Outline, loop: Node, verifier: Verifier, jobs: int
) -> Leftovers | None:
    if not (body := _body_of(outline, loop)):
        return None
    resets = dict(_resets(outline, loop, body))

    def resetting(names: Iterable[bytes]) -> Submission | None:
        change = outline.inserting(b"\n".join(resets[name] for name in names), body[0], before=True)
        return submission.edited(changed(outline.code, [change]))

    def passes(edited: Submission | None) -> bool:
        tests = verifier.failed_tests
        return edited is not None and not any(edited.run(test).failed for test in tests)

    if not 0 < len(resets) <= MAX_VARIABLES or not passes(whole := resetting(resets)):
        return None

    def all_but(name: bytes) -> Submission | None:
        others = [each for each in resets if each != name]
        return resetting(others) if others else submission

    with Workers(jobs) as workers:
        without = dict(zip(resets, workers.map(all_but, resets), strict=True))
    # A set that is too small fails a new input, which then shows what else is needed.
    tried: list[bytes] = []
    while (needed := [name for name in resets if not passes(without[name])]) != tried:
        if not (edited := resetting(tried := needed)):
            break
        if isinstance(verified := verifier.verify(edited), Verified):
            return Leftovers(tuple(map(bytes.decode, needed)), edited.program.code, verified)
        if not passes(whole):
            break
    return None


def _case_loops(outline: Outline) -> list[Node]:
    """The outermost loops that print a label, and then the others of the main program."""
    outermost = [loop for loop in outline.of_type(*LOOPS) if not outline.is_in_loop(loop)]
    labelling = [loop for loop in outermost if re.search(_LABEL, text_of(loop))]
    in_main = (
        loop for loop in outermost if name_of_function(outline.function_of(loop)) in (b"", b"main")
    )
    return list(dict.fromkeys([*labelling, *in_main]))


def _body_of(outline: Outline, loop: Node) -> list[Node]:
    body = loop.child_by_field_name("body")
    return [each for each in outline.statements if body in (each, each.parent)]


def _resets(outline: Outline, loop: Node, body: list[Node]) -> Iterator[tuple[bytes, bytes]]:
    """By name. What counts the cases, or is used after the last of them, is meant to last."""
    start, end = body[0].start_byte, body[-1].end_byte
    plain = b" ".join(text_of(each) for each in body if each.type == "expression_statement")
    header = outline.code[loop.start_byte : start]
    after = outline.code[end : outline.function_of(loop).end_byte]
    lasting = outline.variables_in(b" ".join([header, after, *re.findall(_INCREMENT, plain)]))
    for each in outline.variables:
        is_outer = start in each.scope and not start <= each.declaration.start_byte < end
        if is_outer and each.name not in lasting and _can_reset(outline, each, start):
            yield each.name, each.reset


def _can_reset(outline: Outline, variable: Variable, at: int) -> bool:
    if not (reset := variable.reset) or re.search(outline.dialect.opens_files, reset):
        return False
    # An object that it asks for a size may not exist before the first case is read.
    return all(
        name in outline.visible(at) and not re.search(rb"\b%b\." % name, reset)
        for name in outline.variables_in(reset) - {variable.name}
    )
