import pytest

from gridjudge.run import Limits, Request, Status, all_languages, execute
from gridjudge.run.stray_files import without_stray_files

FREOPEN = 'freopen("input.txt", "r", stdin);'


@pytest.mark.parametrize(
    ("family", "text", "said"),
    [
        ("python", "import sys\nsys.stdin = open('input.txt')", "line 2 opens input.txt"),
        ("python", "sys.stdout = open('out.txt', 'w')", "line 1 writes to out.txt"),
        ("c", f"#ifndef LOCAL\n{FREOPEN}\n#endif", "line 2 opens input.txt"),
        ("c", f"#define X\n#ifdef X\n{FREOPEN}\n#endif", "line 3 opens input.txt"),
        ("c", 'ifstream cin("in");', "line 1 opens in "),
        ("java", 'System.setIn(new FileInputStream("res/a.txt"));', "line 1 opens res/a.txt"),
        ("javascript", "fs.readFileSync(`./input.txt`)", "line 1 opens ./input.txt"),
    ],
)
def test_a_forgotten_file_gets_a_note(family, text, said):
    [note] = without_stray_files(text, all_languages()[family].family)[1]
    assert said in note.en


@pytest.mark.parametrize(
    ("family", "text"),
    [
        ("python", "# sys.stdin = open('input.txt')\n'''\nopen('input.txt')\n'''\nopen(0)"),
        ("python", "if os.path.exists('input.txt'):\n    sys.stdin = open('input.txt')"),
        ("c", f"// {FREOPEN}\n/*\n{FREOPEN} */"),
        ("c", f"#ifndef ONLINE_JUDGE\n{FREOPEN}\n#endif"),
        ("c", f"#if defined(BOJ)\n#else\n#if 1\n{FREOPEN}\n#endif\n#endif"),
        ("c", f"#ifdef LOCAL\n{FREOPEN}\n#endif"),
        ("python", "print(grid, file=open('/var/debug.log', 'a'))"),
        ("javascript", "fs.readFileSync('/dev/stdin')"),
        ("javascript", "fs.readFileSync(process.platform == 'linux' ? '/dev/stdin' : 'in.txt')"),
    ],
)
def test_a_line_that_does_no_harm_on_a_judge_gets_none(family, text):
    assert without_stray_files(text, all_languages()[family].family) == (text, ())


@pytest.mark.parametrize("path", ["./dev/stdin", "dev/stdin"])
def test_standard_input_by_a_relative_path_is_standard_input(make, path):
    program = make("a.js", f"process.stdout.write(require('fs').readFileSync('{path}'))")
    assert program.notes == ()
    assert execute(program, Request(b"real"), Limits(5, 256)).stdout == b"real"


@pytest.mark.parametrize("opening", ["open('input.txt')", "open('{0}')", "open(path := '{0}')"])
def test_a_stray_file_never_answers(make, tmp_path, monkeypatch, opening):
    stray = tmp_path / "내 코드" / "input.txt"
    stray.parent.mkdir()
    stray.write_text("stray")
    monkeypatch.chdir(stray.parent)
    program = make("a.py", f"print({opening.format(stray)}.read())")
    outcome = execute(program, Request(b"real"), Limits(5, 256))
    assert (outcome.status, outcome.stdout) == (Status.RE, b"")
