"""A list of submissions, a page at a time. Two of them can be ticked and compared."""

from datetime import datetime
from functools import partial
from pathlib import PurePath

from gridjudge.api import submissions
from gridjudge.api.catalogue import built_in
from gridjudge.api.submissions import Entry, HistoryError
from gridjudge.api.toolchains import language_titles
from gridjudge.text import Text, verbatim
from gridjudge.web.elements import button, notice, tag
from gridjudge.web.frame import Site
from gridjudge.web.verdicts import MULTI_CASE, seconds, verdict_label

PAGE_SIZE = 30
RELAXED = Text("with raised limits", "제한을 늘려서 채점")


def title_of(entry: Entry) -> Text:
    """An outside problem is known by its folder."""
    problem = built_in(entry.problem)
    return problem.title if problem else verbatim(PurePath(entry.problem).name)


def time_of(entry: Entry) -> str:
    return datetime.fromtimestamp(entry.time).strftime("%Y-%m-%d %H:%M")


class SubmissionTable:
    def __init__(self, site: Site, problem: str = "", *, names_problems: bool = True) -> None:
        self._site, self._names_problems = site, names_problems
        self._filter, self._start = {"problem": problem, "verdict": ""}, 0
        self._ticked: list[int] = []
        self._rows = tag("")
        with tag(".pager") as self._pager:
            self._comparing = tag("span.comparing")
            self._count = tag("span.faint")
            self._newer = button(Text("Newer", "이전"), partial(self._turn, -PAGE_SIZE))
            self._older = button(Text("Older", "다음"), partial(self._turn, PAGE_SIZE))
        self.refresh()

    def narrow(self, key: str, value: str) -> None:
        self._filter[key], self._start = value, 0
        self.refresh()

    def refresh(self) -> None:
        entries: list[Entry] = []
        total = 0
        with self._rows.clear():
            try:
                entries, total = submissions.listed(
                    start=self._start, count=PAGE_SIZE, **self._filter
                )
                self._table(entries)
            except HistoryError as error:
                notice(error.text)
        first, last = self._start + 1, self._start + len(entries)
        self._pager.set_visibility(bool(entries))
        self._count.set_text(f"{first:,}–{last:,} / {total:,}")
        for turner, is_end in (self._newer, first == 1), (self._older, last == total):
            turner.set_visibility(total > PAGE_SIZE)
            turner.props["disabled"] = is_end
        self._offer_comparison()

    def _turn(self, rows: int) -> None:
        self._start = max(self._start + rows, 0)
        self.refresh()

    def _table(self, entries: list[Entry]) -> None:
        if not entries:
            tag("p.empty", Text("No submissions here yet.", "제출 기록이 없습니다."))
            return
        languages = language_titles()
        with tag(".card.table-card"), tag("table.submissions"):
            with tag("thead"), tag("tr"):
                tag("th", aria_label=Text("Compare", "비교"))
                tag("th", "#")
                if self._names_problems:
                    tag("th", Text("Problem", "문제"))
                tag("th", Text("Verdict", "결과"))
                tag("th", Text("Language", "언어"))
                tag("th.number", Text("Time", "시간"))
                tag("th.number.wide-only", Text("Memory", "메모리"))
                tag("th.number.optional", Text("Submitted", "제출 시각"))
            with tag("tbody"):
                for entry in entries:
                    self._row(entry, languages.get(entry.language, entry.language))

    def _row(self, entry: Entry, language: str) -> None:
        number, has_run = entry.number, entry.cases_run > 0
        with tag("tr"):
            with tag("td"):
                label = Text(f"Compare {number}", f"{number}번 비교")
                tag("input", type="checkbox", aria_label=label, checked=number in self._ticked).on(
                    "change", partial(self._tick, number), []
                )
            with tag("td"):
                tag("a.row-link", str(number), href=self._site.url("submissions", number))
            if self._names_problems:
                tag("td", title_of(entry))
            with tag("td"):
                verdict_label(entry.verdict)
                if entry.is_multi_case:
                    tag("span.chip", MULTI_CASE)
                if entry.is_relaxed:
                    tag("span.chip", RELAXED)
            tag("td.faint", language)
            tag("td.number", seconds(entry.seconds) if has_run else "")
            tag("td.number.wide-only", f"{entry.megabytes:.1f} MB" if has_run else "")
            tag("td.number.optional.faint", time_of(entry))

    def _tick(self, number: int) -> None:
        self._ticked = sorted(set(self._ticked) ^ {number})
        self._offer_comparison()

    def _offer_comparison(self) -> None:
        with self._comparing.clear():
            if len(self._ticked) == 2:
                older, newer = self._ticked
                words = Text(f"Compare {older} and {newer}", f"{older}번과 {newer}번 비교")
                url = self._site.url("submissions", older, "compare", newer)
                tag("a.button.primary", words, href=url)
            else:
                tag(
                    "span.faint",
                    Text("Tick two to compare them.", "두 개를 고르면 비교할 수 있습니다."),
                )
