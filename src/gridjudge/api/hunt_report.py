"""What `hunt` and `shrink` return: a report with an explanation."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from gridjudge.api.reports import CaseReport, Counterexample, NamedMistake, Report
from gridjudge.engine.explain.explanation import Explanation
from gridjudge.engine.explain.findings import Finding
from gridjudge.engine.explain.isolation import WrongCase
from gridjudge.engine.explain.progress import Progress
from gridjudge.engine.explain.repair.search import Repair
from gridjudge.engine.explain.timeouts import Slowness
from gridjudge.engine.explain.trace.findings import first_wrong_step
from gridjudge.engine.explain.trace.following import Agreement, Divergence
from gridjudge.engine.hunt.rare import Unrepeated
from gridjudge.quoting import diff_lines
from gridjudge.text import Text


@dataclass(frozen=True)
class Fix:
    lines: tuple[int, ...]
    other_lines: tuple[int, ...]
    resets: tuple[str, ...]
    source: str = field(repr=False)
    diff: str = field(repr=False)
    # What the repaired source passed, and the name of the test that it was then too slow for.
    tests_passed: int = field(repr=False)
    fresh_passed: int = field(repr=False)
    too_slow_for: str | None = field(repr=False)

    @staticmethod
    def of(repair: Repair) -> "Fix":
        before, after = repair.original.decode(), repair.code.decode()
        diff = "\n".join(diff_lines(before, after, context=1))
        return Fix(repair.lines, repair.other_lines, repair.resets, after, diff, *repair.verified)

    @property
    def too_slow(self) -> bool:
        return self.too_slow_for is not None

    def to_json(self) -> dict[str, Any]:
        lines = {"lines": list(self.lines), "other_lines": list(self.other_lines)}
        return lines | {
            "resets": list(self.resets),
            "source": self.source,
            "too_slow": self.too_slow,
        }


class Overtime(NamedTuple):
    """What a program that timed out did with more time."""

    finished: bool
    seconds: float


class Silenced(NamedTuple):
    """What a program did with its debugging prints silenced."""

    # On the counter-example. None if it failed nothing.
    failure: CaseReport | None
    cases_run: int
    suite_finished: bool


@dataclass(frozen=True, kw_only=True)
class HuntReport(Report):
    # None if the user gave the failing input.
    seed: int | None = None
    # Whether the last counter-example passes now; None if there was none.
    fixed: bool | None = None
    suite_finished: bool = False
    # Of several cases, the one that goes wrong, and whether it does so by itself.
    wrong_case: WrongCase | None = None
    debugging_lines: tuple[int, ...] = ()
    silenced: Silenced | None = field(default=None, repr=False)
    situations: tuple[Finding, ...] = ()
    observations: tuple[Text, ...] = ()
    fix: Fix | None = None
    divergence: Divergence | None = None
    grids: Agreement = Agreement.UNKNOWN
    first_wrong_step: Text | None = field(default=None, repr=False)
    slowness: Slowness | None = field(default=None, repr=False)
    explaining: Progress = field(default=Progress.NOT_ASKED, repr=False)
    large_run: int = field(default=0, repr=False)
    # The sizes of the first failing input and of the one that is shown.
    sizes: tuple[Text, Text] | None = field(default=None, repr=False)
    shrinking_timed_out: bool = field(default=False, repr=False)
    overtime: Overtime | None = field(default=None, repr=False)
    unvalidated_failure: CaseReport | None = field(default=None, repr=False)
    unrepeated: Unrepeated | None = field(default=None, repr=False)

    @property
    def unstable(self) -> bool:
        if self.failure:
            return super().unstable
        return bool(self.unrepeated and self.unrepeated.varies)

    @property
    def notes(self) -> tuple[Text, ...]:
        return super().notes + ((self.unrepeated.note,) if self.unrepeated else ())

    @property
    def is_repair_pending(self) -> bool:
        """Whether the time ran out while the first edit that might be one was being judged."""
        return self.explaining is Progress.OUT_OF_TIME_VERIFYING and not self.fix

    @property
    def ran_out_of_time(self) -> bool:
        """Whether more time might yet find a repair."""
        return self.is_repair_pending or (self.explaining is Progress.OUT_OF_TIME and not self.fix)

    @property
    def slow_lines(self) -> tuple[int, ...]:
        return self.slowness.lines if self.slowness else ()

    @property
    def unvalidated(self) -> Counterexample | None:
        return self.unvalidated_failure and self.unvalidated_failure.counterexample

    def including(self, known: Explanation) -> Self:
        """Of several warnings for one line, the first is kept."""
        warned = {warning.line for warning in self.warnings}
        warnings = (*self.warnings, *(each for each in known.warnings if each.line not in warned))
        mistake = known.mistake and NamedMistake(known.mistake.id, known.mistake.explanation)
        comparison = known.comparison
        return replace(
            self,
            wrong_case=known.wrong_case,
            warnings=warnings,
            slowness=known.slowness,
            mistake=mistake,
            situations=known.situations,
            observations=known.observations,
            fix=known.repair and Fix.of(known.repair),
            divergence=comparison and comparison.divergence,
            grids=comparison.agreement if comparison else Agreement.UNKNOWN,
            first_wrong_step=comparison and first_wrong_step(comparison),
            explaining=known.progress,
        )

    def _own_keys(self, lang: str) -> dict[str, Any]:
        line = {
            "seed": self.seed,
            "fixed": self.fixed,
            "saved": self.saved and str(self.saved),
            "suite_finished": self.suite_finished,
            "wrong_case": self.wrong_case and self.wrong_case.to_json(lang),
            "debugging_lines": list(self.debugging_lines),
            "slow_lines": list(self.slow_lines),
            "situations": [_situation_json(each, lang) for each in self.situations],
            "divergence": self.divergence and self.divergence.to_json(),
            "grids": self.grids.value,
            "fix": self.fix and self.fix.to_json(),
        }
        if not self.failure:
            return line
        return line | {
            "observations": [each.say(lang) for each in self.observations],
            "seconds": round((self.overtime or self.failure).seconds, 3),
            "unvalidated": self.unvalidated and self.unvalidated.to_json(),
        }


def _situation_json(situation: Finding, lang: str) -> dict[str, Any]:
    line = {key.rstrip("_"): value for key, value in situation._asdict().items()}
    return line | {"text": situation.text.say(lang)}
