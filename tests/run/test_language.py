from pathlib import Path

import pytest

from gridjudge.errors import InputError
from gridjudge.run import Limits, Request, execute, language_of, languages
from gridjudge.settings import load_settings, settings_path


def configure(text):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_bytes(text if isinstance(text, bytes) else text.encode())


def test_a_language_is_known_by_extension_name_or_alias():
    assert language_of(Path("A.CC")).name == "cpp"
    assert language_of(Path("a.py")).name == "python"
    assert language_of(Path("a.py"), "PyPy3").name == "pypy"
    with pytest.raises(InputError, match="unknown language cobol"):
        language_of(Path("a.py"), "cobol")


def test_an_unknown_extension_asks_for_the_language(tmp_path):
    (tmp_path / "a.txt").write_text("print(1)")
    with pytest.raises(InputError, match="from its extension"):
        language_of(tmp_path / "a.txt")


def test_allowances_are_the_old_judges():
    allowed = {name: language.allow(Limits(1, 128))[:2] for name, language in languages().items()}
    assert allowed["cpp"] == (1, 128)
    assert allowed["java"] == allowed["kotlin"] == (3, 272)
    assert [allowed[n] for n in ("python", "pypy", "javascript")] == [(5, 288), (5, 384), (5, 256)]
    assert [name for name, language in languages().items() if language.skips_heavy] == ["python"]


def test_a_user_changes_flags_and_adds_a_language(make):
    configure("""
        testcase_ac = "somewhere"
        [languages.c]
        flags = ["-DN=7"]
        [languages.shell]
        extensions = ["sh"]
        source = "main.sh"
        run = ["sh", "{folder}/main.sh"]
    """)
    programs = make("a.c", "int main(void) { return N; }"), make("a.sh", "exit 8")
    assert [execute(p, Request(b""), Limits(5, 64)).exit_code for p in programs] == [7, 8]
    assert load_settings()["testcase_ac"] == "somewhere"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[languages", "not valid TOML"),
        ("# 설정".encode("cp949"), "UTF-8"),
        ("langauges = 1", "unknown setting langauges"),
        ("testcase_ac = 1", "testcase_ac must be"),
        ("languages.c = 1", "languages.c must be a table"),
        ("languages.c.flag = []", "unknown setting languages.c.flag"),
        ("languages.c.flags = '-O3'", "languages.c.flags must be a list"),
        ("languages.c.time = [0, 1]", "languages.c.time must be"),
        ("languages.c.host = 'x'", "languages.c.host must be one of"),
        ("languages.c.source = '../a.c'", "languages.c.source must be"),
        ("languages.d.title = 'D'", "needs `run`"),
        ("languages.d.like = 'e'", "unknown language e"),
    ],
)
def test_a_bad_setting_is_named_with_its_file(text, cause):
    configure(text)
    with pytest.raises(InputError) as caught:
        languages()
    assert cause in str(caught.value)
    assert str(settings_path()) in str(caught.value)
