"""What every page has: the language, the theme, the top bar, and word of a lost connection."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from nicegui import app, ui

from gridjudge.api.practice import Attempt
from gridjudge.api.workspace import Workspace
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.multi_case import BuiltIn
from gridjudge.text import LANGUAGES, Text
from gridjudge.web.background import Task
from gridjudge.web.elements import language, say, sentence, tag

STATIC = Path(__file__).with_name("static")
PROBLEMS, SUBMISSIONS = Text("Problems", "문제"), Text("Submissions", "제출 기록")

_LOST = Text(
    "The connection to gridjudge is lost. What you type is kept in this browser. "
    "If the terminal has stopped, run `gridjudge serve` again and open the address that it prints.",
    "gridjudge와 연결이 끊겼습니다. 입력하는 내용은 이 브라우저에 보관됩니다. "
    "터미널이 멈췄다면 `gridjudge serve`를 다시 실행하고 새로 나온 주소를 여세요.",
)


class Site(NamedTuple):
    """What all pages share."""

    prefix: str
    workspace: Workspace
    language: str
    # The latest submission, by browser tab and problem. It goes on when its page is left.
    attempts: dict[tuple[str | None, BuiltIn], Task[Attempt]]

    def url(self, *parts: object) -> str:
        return "/".join([self.prefix, *map(str, parts or [""])])

    def url_of(self, problem: GridProblem) -> str:
        return self.url("problems", problem.name)


def preference(name: str) -> str:
    """What `prefer` in `page.js` has stored."""
    return unquote(ui.context.client.request.cookies.get(f"gridjudge-{name}", ""))


@contextmanager
def frame(site: Site, title: Text, section: Text | None, look: str = ".sheet") -> Iterator[None]:
    chosen = preference("language")
    app.storage.client["language"] = chosen if chosen in LANGUAGES else site.language
    ui.page_title(f"{say(title)} · gridjudge")
    static = escape(site.url("static"))
    ui.add_head_html(
        f'<link rel="stylesheet" href="{static}/style.css">'
        f'<script src="{static}/page.js" data-language="{language()}"></script>'
    )
    _bar(site, section)
    sentence(_LOST, "p.offline", role="alert")
    with tag(f"main{look}"):
        yield


def not_found(site: Site) -> None:
    ui.context.client.status_code = 404
    title = Text("There is no such page", "없는 페이지입니다")
    with frame(site, title, None):
        tag("h1", title)
        tag("a", Text("Back to the problems", "문제 목록으로 가기"), href=site.url())


def _bar(site: Site, section: Text | None) -> None:
    with tag("header.bar"):
        with tag("a.brand", href=site.url()):
            tag("img", src=site.url("static", "logo.svg"), alt="")
            tag("span", "gridjudge")
        with tag("nav"):
            for name, url in (PROBLEMS, site.url()), (SUBMISSIONS, site.url("submissions")):
                tag("a", name, href=url, aria_current="page" if name is section else None)
        other = "en" if language() == "ko" else "ko"
        tag("button.quiet", Text("한국어", "English"), type="button", lang=other).on(
            "click", js_handler=f"() => gridjudge.useLanguage('{other}')"
        )
        words = Text("Light or dark", "밝게, 어둡게")
        tag("button.quiet.theme", type="button", aria_label=words, title=words).on(
            "click", js_handler="() => gridjudge.switchTheme()"
        )
