"""A submission's verdict, with all that is said of it before any hint is opened."""

from gridjudge.api.reports import JudgeReport, Setup, Verdict
from gridjudge.api.syllabus import syllabus
from gridjudge.text import Text, counted
from gridjudge.web.elements import notice, say, tag, text_block
from gridjudge.web.frame import Site
from gridjudge.web.verdicts import MULTI_CASE, format_mismatch, seconds, verdict_label

_HEAVY = Text(
    "Heavy tests left out for CPython: {count:,}. PyPy gets them too.",
    "CPython에는 무거운 테스트 {count:,}개를 빼고 채점했습니다. PyPy로 제출하면 모두 채점합니다.",
)
_ALLOWANCE = Text(
    "The limits include what this language gets on top.",
    "제한에는 언어별 추가 시간과 메모리가 들어 있습니다.",
)
_WARNING = Text("Line {line}: {message}", "{line}번째 줄: {message}")


def show(site: Site, report: JudgeReport) -> None:
    assert report.verdict
    with tag(f".verdict-card.{'right' if report.verdict is Verdict.AC else 'wrong'}"):
        verdict_label(report.verdict, "h2")
        if report.setup:
            _figures(report, report.setup)
    if report.compiler_output is not None:
        text_block(None, report.compiler_output)
    format_mismatch(report)
    if report.crash:
        notice(report.crash.summary, ".bad")
    for note in filter(None, [*report.notes, report.history_error]):
        notice(note)
    if report.verdict is Verdict.AC:
        _after_success(site, report)


def _figures(report: JudgeReport, setup: Setup) -> None:
    count = report.cases_run
    tests = Text(f"All {counted(count, 'test')} passed", f"테스트 {count}개 모두 통과")
    if report.failure:
        tests = Text(f"Failed on test {count}", f"{count}번째 테스트에서 실패")
    tag("p", " · ".join([say(tests), setup.language_title, *[say(MULTI_CASE)] * report.multi_case]))
    time_limit = Text(f"{setup.time_limit:g} s", f"{setup.time_limit:g}초")
    memory, memory_limit = f"{report.megabytes:.1f} MB", f"{setup.memory_limit:g} MB"
    with tag("dl.usage", title=_ALLOWANCE):
        _usage(Text("Slowest test", "최대 시간"), seconds(report.seconds), time_limit)
        _usage(Text("Peak memory", "최대 메모리"), memory, memory_limit)


def _usage(name: Text, used: Text | str, limit: Text | str) -> None:
    with tag("div"):
        tag("dt", name)
        with tag("dd", used):
            tag("span.faint", f" / {say(limit)}")


def _after_success(site: Site, report: JudgeReport) -> None:
    if report.heavy_left_out:
        tag("p.faint", _HEAVY.format(count=report.heavy_left_out))
    for line, message in report.warnings:
        notice(_WARNING.format(line=line, message=message))
    if (upcoming := syllabus().upcoming) and upcoming.name != report.problem:
        words = Text("Next problem: {title}", "다음 문제: {title}").format(title=upcoming.title)
        with tag(".actions"):
            tag("a.button.primary", words, href=site.url_of(upcoming))
