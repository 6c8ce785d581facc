import pytest

from gridjudge.engine.explain.crashes import explain_crash
from gridjudge.run import CompileError, Limits, Request, Runner, Status, execute

LIMITS = Limits(10, 512)
MODULES = {
    "named import": "import { readFileSync } from 'fs';\nconsole.log(readFileSync(0) * 2);",
    "top-level await": "import readline from 'node:readline';\n"
    "for await (const n of readline.createInterface({ input: process.stdin })) {\n"
    "console.log(n * 2); process.exit(); }",
    "process imported": "import { stdin } from 'node:process';\n"
    "stdin.on('data', (n) => console.log(n * 2));",
}


@pytest.mark.parametrize("idiom", MODULES)
def test_an_es_module_runs_cold_and_warm(make, idiom):
    program = make("a.mjs", MODULES[idiom])
    assert execute(program, Request(b"21"), LIMITS).stdout == b"42\n"
    with Runner(program) as runner:
        outcomes = runner.run([Request(b"%d" % n) for n in range(5)], LIMITS)
        assert [int(outcome.stdout) for outcome in outcomes] == [0, 2, 4, 6, 8]
        assert runner.warm is (idiom != "process imported")


@pytest.mark.parametrize(
    ("name", "kind"), [("a.MJS", b"undefined"), ("a.js", b"function"), ("a.cjs", b"function")]
)
def test_the_extension_says_whether_it_is_a_module(make, name, kind):
    program = make(name, "console.log(typeof require)", "js")
    assert execute(program, Request(b""), LIMITS).stdout.strip() == kind


@pytest.mark.parametrize(
    ("text", "code"), [("undeclared = 1", 1), ("await new Promise(() => {})", 13)]
)
def test_a_module_fails_warm_as_it_does_cold(make, text, code):
    program = make("a.mjs", text)
    with Runner(program) as runner:
        [warm] = runner.run([Request(b"")], LIMITS)
        assert runner.warm
    assert warm.exit_code == execute(program, Request(b""), LIMITS).exit_code == code


def test_a_modules_errors_name_the_users_file_and_line(make, tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDJUDGE_CACHE_DIR", str(tmp_path / "빌드 캐시"))
    with pytest.raises(CompileError, match=r"a\.mjs:2"):
        make("a.mjs", "import fs from 'fs';\nlet fs;")
    program = make("a.mjs", "const grid = await [];\ngrid[2][0];")
    outcome = execute(program, Request(b""), LIMITS)
    assert outcome.status is Status.RE
    crash = explain_crash(program, Request(b""), outcome, LIMITS)
    assert crash.summary.en.startswith("TypeError at line 2: a value is undefined")
    assert crash.detail.startswith(f"{program.source.name}:2")
    assert "file:" not in crash.detail
