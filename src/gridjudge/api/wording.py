"""The sentences in which every front end sums up a report, or says what a job is doing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridjudge.api.reports import Verdict
from gridjudge.engine.judge.events import Stage
from gridjudge.text import Text, counted, joined

if TYPE_CHECKING:
    from gridjudge.api.hunt_report import HuntReport

VERDICTS = {
    Verdict.AC: Text("Accepted", "맞았습니다"),
    Verdict.WA: Text("Wrong answer", "틀렸습니다"),
    Verdict.TLE: Text("Time limit exceeded", "시간 초과"),
    Verdict.MLE: Text("Memory limit exceeded", "메모리 초과"),
    Verdict.RE: Text("Runtime error", "런타임 에러"),
    Verdict.CE: Text("Compile error", "컴파일 에러"),
    Verdict.OLE: Text("Output limit exceeded", "출력 초과"),
}
STAGES = {
    Stage.BUILDING: Text("Building", "빌드하는 중"),
    Stage.JUDGING: Text("Judging: {count:,} tests run", "채점하는 중: 테스트 {count:,}개 실행"),
    Stage.SEARCHING: Text("Hunting: {count:,} inputs tried", "반례 찾는 중: 입력 {count:,}개 시도"),
    Stage.SHRINKING: Text("Found one. Shrinking: {size}", "반례를 찾았습니다. 줄이는 중: {size}"),
    Stage.EXPLAINING: Text("Looking for the cause", "원인을 찾는 중"),
}


def headline(report: HuntReport) -> Text:
    """For a hunt that has a counter-example."""
    assert report.verdict and report.sizes
    count, (before, after) = report.cases_run, report.sizes
    phrases = [VERDICTS[report.verdict]]
    if report.seed is not None and report.fixed is not False:
        tried = counted(count, "input" if report.multi_case else "case")
        phrases.append(Text(f"found after {tried}", f"{count:,}번째 입력에서 발견"))
    if before != after:
        shrunk = Text("shrunk from {before} to {after}", "{before} → {after} 축소")
        phrases.append(shrunk.format(before=before, after=after))
    return joined(", ", phrases)


def overtime(report: HuntReport) -> Text | None:
    if not report.overtime:
        return None
    words = Text(
        "Given more time, it had not finished after {s:.1f} s.",
        "시간을 더 주어도 {s:.1f}초 동안 끝나지 않았습니다.",
    )
    if report.overtime.finished:
        words = Text(
            "Given more time, it took {s:.2f} s.", "시간을 더 주면 {s:.2f}초 만에 끝납니다."
        )
    return words.format(s=report.overtime.seconds)
