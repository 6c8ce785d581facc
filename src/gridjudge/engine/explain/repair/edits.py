"""All the edits of one source, the likeliest first."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from gridjudge.engine.explain.repair import (
    cells,
    conditions,
    expressions,
    guards,
    names,
    statements,
)
from gridjudge.engine.explain.repair.outline import Outline
from gridjudge.run.cancellation import raise_if_cancelled
from gridjudge.run.dialect import Edit
from gridjudge.run.syntax import are_apart, changed

MAX_TWINS, MAX_TWIN_COST, MAX_IDIOMS = 8, 6, 6

Rule = Callable[[Outline], Iterable[Edit]]
# Among edits of one cost, those of an earlier rule come first.
RULES: tuple[Rule, ...] = (
    lambda outline: outline.dialect.idioms(outline.root),
    expressions.other_operators,
    expressions.other_turns,
    expressions.other_words,
    expressions.other_numbers,
    expressions.other_fractions,
    expressions.off_by_one,
    expressions.constants,
    expressions.clamped,
    expressions.wrapped,
    conditions.other_branches,
    conditions.fewer_tests,
    guards.safer_conditions,
    names.unknown_names,
    cells.other_cells,
    cells.other_directions,
    names.other_variables,
    names.other_functions,
    names.other_members,
    names.swapped_places,
    names.swapped_variables,
    statements.jumps,
    statements.resets,
    cells.marks,
    cells.marks_of_items,
    cells.new_values,
    cells.first_cells,
    statements.moves,
    statements.reindentations,
    statements.deletions,
    guards.more_tests,
    guards.skips,
    guards.early_answers,
    cells.snapshots,
    statements.copies,
    names.variables_for_numbers,
)


def edits_of(outline: Outline) -> list[Edit]:
    single: list[Edit] = []
    for rule in RULES:
        raise_if_cancelled()
        single += [edit for edit in rule(outline) if _is_harmless(outline, edit)]
    every = sorted([*single, *_twins(outline, single)], key=lambda edit: edit.cost)
    by_result: dict[bytes, Edit] = {}
    for edit in every:
        by_result.setdefault(changed(outline.code, edit.changes), edit)
    return [edit for code, edit in by_result.items() if code != outline.code]


def likeliest_idioms(outline: Outline) -> list[Edit]:
    """The few that are worth a build each, where edits cannot be screened."""
    idioms = (e for e in outline.dialect.idioms(outline.root) if _is_harmless(outline, e))
    return sorted(idioms, key=lambda edit: (not edit.needs_own_build, edit.cost))[:MAX_IDIOMS]


def _is_harmless(outline: Outline, edit: Edit) -> bool:
    """Whether it leaves alone, and does not copy, every line that opens a file."""
    texts = (_lines_of(outline.code, start, end) + b" " + text for start, end, text in edit.changes)
    return not any(re.search(outline.dialect.opens_files, text) for text in texts)


def _lines_of(code: bytes, start: int, end: int) -> bytes:
    line_end = code.find(b"\n", max(start, end - 1))
    return code[code.rfind(b"\n", 0, start) + 1 : line_end if line_end >= 0 else None]


def _twins(outline: Outline, edits: list[Edit]) -> Iterator[Edit]:
    """The same edit at several places: in a line or a loop, on like lines, or everywhere.

    Code for four directions, or for rows and then columns, is written once and copied.
    """
    families: dict[tuple[bytes, object], list[Edit]] = defaultdict(list)
    for edit in edits:
        if edit.action and edit.cost <= MAX_TWIN_COST:
            start = edit.changes[0].start
            line_start = outline.code.rfind(b"\n", 0, start) + 1
            line = _lines_of(outline.code, start, start)
            look = _look(line), _look(outline.code[line_start:start])
            everywhere = [None] * (edit.cost <= 2)
            alike = [look[0], outline.loop_around(start)] * (edit.cost <= 4)
            for key in dict.fromkeys([line_start, line.strip(), look, *alike, *everywhere]):
                families[edit.action, key].append(edit)
    for family in families.values():
        changes = sorted({change for edit in family for change in edit.changes})
        if 2 <= len(family) <= MAX_TWINS and are_apart(changes):
            yield Edit(max(edit.cost for edit in family) + 1, tuple(changes))


def _look(text: bytes) -> bytes:
    """What is left of a line when its names, numbers and small offsets are taken out."""
    return re.sub(rb"[-+] ?\d+|\w+|[\s{}]|//.*|#.*", b"", text)
