"""What `judge --by-member` prints: a study group's table, for a terminal or as Markdown."""

import re
from collections.abc import Iterator

from rich.cells import cell_len
from rich.text import Text as Styled

from gridjudge.api.judging import GroupReport
from gridjudge.api.reports import JudgeReport, Verdict
from gridjudge.api.study_group import MemberTable
from gridjudge.cli.errors import message
from gridjudge.cli.reports import cases
from gridjudge.cli.screen import Screen
from gridjudge.cli.tables import GAP, table
from gridjudge.quoting import printable
from gridjudge.text import Text, joined, verbatim

_ABSENT, _UNJUDGED = "-", "?"
_MEMBER, _ACCEPTED = Text("Member", "스터디원"), Text("Accepted", "맞은 문제")
_NOT_SUBMITTED = Text("Not submitted", "미제출")
_NOT_JUDGED = Text("Not judged", "채점하지 못한 파일")
_OTHER_FORMAT = Text("In the other format", "형식이 다른 파일")
_NOBODYS = Text("The path names no member", "경로에 스터디원 이름이 없는 파일")
_SEVERAL = Text("(n): the best of n files.", "(n): 파일 n개 중 가장 좋은 결과입니다.")
_SKIPPED = Text(
    "?: there is a file, but it was skipped or could not be judged.",
    "?: 파일은 있지만 건너뛰었거나 채점하지 못했습니다.",
)


def print_table(screen: Screen, members: MemberTable, group: GroupReport) -> None:
    """Where the problems do not fit side by side, the table is printed in parts."""
    names, totals, *columns = _columns(screen, members)
    room = screen.out.width - _width(names) - _width(totals)
    while columns:
        part = [columns.pop(0)]
        while columns and sum(map(_width, [*part, columns[0]])) <= room:
            part.append(columns.pop(0))
        headings, *rows = zip(names, *part, *([] if columns else [totals]), strict=True)
        printed = table(screen, map(verbatim, headings))
        for name, *cells in rows:
            printed.add_row(name, *(Styled(cell, _style(cell)) for cell in cells))
        screen.out.print(printed)
        screen.out.print()
    for heading, lines in _remarks(members, group):
        screen.tell(heading, "bold" if lines else "")
        for line in lines:
            screen.tell(verbatim("  " + _one_line(screen.say(line))))
    cases.print_heavy_note(screen, max(report.heavy_left_out for report in group.reports))


def print_markdown(screen: Screen, members: MemberTable, group: GroupReport) -> None:
    names, totals, *columns = _columns(screen, members)
    headings, *rows = zip(names, *columns, totals, strict=True)
    lines = [f"| {' | '.join(map(_escaped, row))} |" for row in (headings, *rows)]
    lines.insert(1, "|" + " --- |" * len(headings))
    for heading, items in _remarks(members, group):
        lines += ["", f"**{screen.say(heading)}**" if items else screen.say(heading)]
        lines += [""] * bool(items) + [f"- {_escaped(screen.say(item))}" for item in items]
    screen.write("\n".join([*lines, ""]).encode(errors="replace"))


def _columns(screen: Screen, members: MemberTable) -> list[list[str]]:
    """The names, the totals, and a column for each problem. Each begins with its heading."""
    everybody = members.members
    totals = [f"{members.accepted(each)}/{len(members.problems)}" for each in everybody]
    return [
        [screen.say(_MEMBER), *map(_one_line, everybody)],
        [screen.say(_ACCEPTED), *totals],
        *(
            [_one_line(screen.say(title)), *(_cell(members, each, name) for each in everybody)]
            for name, title in members.problems.items()
        ),
    ]


def _cell(members: MemberTable, member: str, problem: str) -> str:
    if not (reports := members.reports.get((member, problem))):
        return _UNJUDGED if (member, problem) in members.skipped else _ABSENT
    return _result(reports[0]) + (f" ({len(reports)})" if reports[1:] else "")


def _result(report: JudgeReport) -> str:
    if report.verdict is Verdict.AC:
        return f"{report.verdict} {report.seconds:.2f} s"
    return report.verdict or _UNJUDGED


def _remarks(members: MemberTable, group: GroupReport) -> Iterator[tuple[Text, list[Text]]]:
    """A heading with its items, or a sentence with none."""
    if any(reports[1:] for reports in members.reports.values()):
        yield _SEVERAL, []
    if members.skipped - members.reports.keys() or any(each.error for each in group.reports):
        yield _SKIPPED, []
    sections = {
        _NOT_SUBMITTED: [
            joined(": ", [title, verbatim(", ".join(absent))])
            for name, title in members.problems.items()
            if (absent := members.absent(name))
        ],
        _NOBODYS: [
            verbatim(f"{each.program}: {_result(each)}")
            for each in group.reports
            if each.program not in members.authors and not each.error
        ],
        _OTHER_FORMAT: [
            joined(": ", [verbatim(each.program), cases.brief_mismatch(each)])
            for each in group.reports
            if each.format_mismatch
        ],
        _NOT_JUDGED: [
            joined(": ", [verbatim(each.program), message(each.error)])
            for each in group.reports
            if each.error
        ],
    }
    yield from ((heading, items) for heading, items in sections.items() if items)


def _style(cell: str) -> str:
    verdict = cell.partition(" ")[0]
    return cases.style_of(Verdict(verdict)) if verdict in set(Verdict) else ""


def _width(column: list[str]) -> int:
    return max(map(cell_len, column)) + GAP


def _one_line(text: str) -> str:
    return printable(text).replace("\n", "\\n").replace("\t", "\\t")


def _escaped(text: str) -> str:
    """Text that stays text in Markdown. A joiner keeps GitHub from seeing a mention or a link."""
    plain = re.sub(r"[\\`*_\[\]<>|&~$#!]", r"\\\g<0>", _one_line(text))
    return re.sub(r"@|:(?=\S)|(?<=www)\.|\\#", "\\g<0>\u2060", plain)
