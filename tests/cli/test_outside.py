"""Every command on problems that are not ours, and who is blamed when their programs fail."""

from pathlib import Path

import pytest

from gridjudge.formats import problem_program

READ = "n = int(input())\na = list(map(int, input().split()))\n"
LARGEST = READ + "print(max(a))\n"
# Forgets the last number.
WRONG = READ + "print(max(a[:-1] or a))\n"
GENERATOR = """import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(4, 9)
print(n)
print(*(random.randint(10, 99) for _ in range(n)))
"""
VALIDATOR = READ + "assert len(a) == n >= 3 and min(a) >= 5, 'out of range'\n"
PROBLEM = {"correct.py": LARGEST, "generator.py": GENERATOR, "validator.py": VALIDATOR}

# Asks for the position of any largest number.
POSITION = PROBLEM | {
    "correct.py": READ + "print(a.index(max(a)))\n",
    "generator.py": GENERATOR.replace("10, 99", "5, 7"),
    "checker.py": """import sys
a = open(sys.argv[1]).read().split()[1:]
sys.exit(int(a[int(open(sys.argv[2]).read())]) != max(map(int, a)))
""",
}

pytestmark = pytest.mark.usefixtures("small_budgets", "without_repairs")


@pytest.fixture
def folder(save):
    def make(files, name="problem"):
        paths = [save(f"{name}/{file}", text) for file, text in files.items() if text]
        return paths[0].parent

    return make


@pytest.fixture
def hunt(cli, save):
    def run(*problem, program=WRONG, seconds=60):
        options = "--seed", 1, "--seconds", seconds, "--jobs", 1, "--json"
        return cli("hunt", *problem, save("main.py", program), *options)

    return run


@pytest.fixture(autouse=True)
def no_checkout(monkeypatch):
    monkeypatch.delenv("GRIDJUDGE_TESTCASE_AC", raising=False)


def test_a_folder_serves_solve_generate_and_validate(cli, folder):
    problem = folder(PROBLEM)
    made = cli("generate", problem, "--seed", 5).out
    assert made == cli("generate", problem, "--seed", 5, "--shape", "generator").out
    assert made != cli("generate", problem, "--seed", 6).out
    assert cli("validate", problem, stdin=made.encode()).code == 0
    assert cli("solve", problem, stdin=b"\xef\xbb\xbf3\r\n5 9 7").out == "9\n"
    refused = cli("validate", problem, stdin=b"1\n7\n")
    assert refused.code == 2
    assert "out of range" in refused.err


def test_judge_runs_the_fixed_tests_and_generated_ones(cli, folder, save):
    problem = folder(PROBLEM | {"singlegen.py": "print(3, '5 5 1000', sep='\\n')"})
    save("short.py", LARGEST.replace("max(a)", "min(max(a), 99)"))
    ran = cli("judge", problem, save("wrong.py", WRONG), problem.parent / "short.py", "--json")
    assert [line["verdict"] for line in ran.lines] == ["WA", "WA"]
    assert ran.lines[1]["counterexample"]["input"] == "3\n5 5 1000\n"


def test_with_a_validator_the_smallest_valid_input_is_found(hunt, folder):
    found = hunt(folder(PROBLEM)).json
    assert found["counterexample"] == {"input": "3\n5 5 6\n", "expected": "6\n", "actual": "5\n"}
    assert found["unvalidated"] is None


def test_without_a_validator_the_answer_is_the_generators_own(hunt, save):
    own = "--reference", save("brute.py", LARGEST), "--generator", save("gen.py", GENERATOR)
    found = hunt(*own).json
    n, *numbers = map(int, found["counterexample"]["input"].split())
    assert n == len(numbers) == 4
    assert min(numbers) >= 10
    assert found["unvalidated"]["input"] == "2\n1 2\n"


def test_an_edit_that_the_references_disagree_on_is_dropped(cli, save):
    touchy = READ + "assert n > 2\nprint(max(a) if max(a) > 6 else 0)\n"
    references = "--reference", save("a.py", LARGEST), "--reference", save("b.py", touchy)
    given = b"5\n20 30 10 40 90\n"
    ran = cli("shrink", *references, save("main.py", WRONG), "--json", stdin=given)
    assert ran.json["counterexample"]["input"] == given.decode()
    assert ran.json["unvalidated"]["input"] == "3\n1 1 7\n"


def test_a_checker_is_honoured_while_hunting(hunt, folder):
    last = READ + "print(n - 1 - a[::-1].index(max(a)))\n"
    problem = folder(POSITION)
    assert hunt(problem, program=last, seconds=1).json["verdict"] == "AC"
    (problem / "checker.py").unlink()
    assert hunt(problem, program=last).json["verdict"] == "WA"


def test_a_checker_is_honoured_while_shrinking(cli, folder, save):
    # Wrong only where the first number alone is largest. On `5 5 5` it is merely different.
    program = save("main.py", READ + "print(n - 1 - a[::-1].index(max(a[1:])))\n")
    ran = cli("shrink", folder(POSITION), program, "--json", stdin=b"4\n9 7 7 7\n")
    assert ran.json["counterexample"]["input"] == "3\n6 5 5\n"


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("correct.py", "def ("),
        ("correct.py", "print(1 // 0)"),
        ("correct.py", "import os\nprint(os.urandom(8).hex())"),
        ("correct_other.py", "print(-1)"),
        ("generator.py", "def ("),
        ("generator.py", "raise SystemExit(5)"),
        ("generator.py", "print(2, '8 9', sep='\\n')"),
        ("validator.py", "def ("),
        ("validator.py", "print(undefined)"),
        ("checker.py", "print(undefined)"),
        ("checker.py", "raise SystemExit(3)"),
        ("checker.py", "raise SystemExit(1)"),
    ],
)
def test_a_broken_program_is_named_and_the_learner_gets_no_verdict(hunt, folder, file, text):
    ran = hunt(folder(PROBLEM | {file: text}))
    assert (ran.code, ran.json["verdict"]) == (3, None)
    assert file in ran.err


@pytest.mark.parametrize("file", ["correct.py", "generator.py"])
def test_a_program_that_hangs_is_named(hunt, folder, monkeypatch, file):
    monkeypatch.setattr(
        problem_program, "MIN_LIMITS", problem_program.MIN_LIMITS._replace(seconds=0.4)
    )
    ran = hunt(folder(PROBLEM | {"metadata.yaml": "timeLimitMs: 100", file: "while True: pass"}))
    assert ran.code == 3
    assert f"{file} did not finish" in ran.err


@pytest.mark.parametrize(
    "text",
    [
        "print(undefined)",
        pytest.param("import os\nos.kill(os.getpid(), 9)", marks=pytest.mark.unix),
    ],
)
def test_a_validator_that_crashes_has_not_rejected_the_input(cli, folder, text):
    ran = cli("validate", folder(PROBLEM | {"validator.py": text}), stdin=b"3\n5 6 7\n")
    assert ran.code == 3
    assert "validator.py" in ran.err


def test_even_the_shortest_hunt_runs_an_input(hunt, folder):
    assert hunt(folder(PROBLEM), seconds=1e-9).json["cases_run"] >= 1


def test_an_answer_file_that_the_reference_contradicts_accuses_nobody(cli, folder):
    problem = folder(PROBLEM | {"sample_1.in": "3\n5 6 7\n", "sample_1.out": "6\n"})
    ran = cli("judge", problem, problem / "correct.py")
    assert ran.code == 3
    assert "sample_1.out" in ran.out + ran.err


@pytest.mark.parametrize(
    ("command", "missing"),
    [("solve", "correct.py"), ("generate", "generator.py"), ("validate", "validator.py")],
)
def test_a_command_says_which_file_it_lacks(cli, folder, command, missing):
    ran = cli(command, folder(PROBLEM | {missing: None}), stdin=b"3\n5 6 7\n")
    assert ran.code == 2
    assert missing.removesuffix("py") in ran.err


def test_without_a_generator_a_hunt_tries_the_fixed_tests(hunt, folder):
    ran = hunt(folder(PROBLEM | {"generator.py": None, "1.in": "4\n11 12 13 14\n"}))
    assert ran.json["counterexample"]["input"] == "3\n5 5 6\n"
    assert "generator.py" in ran.err


def test_options_that_make_no_problem_are_refused(hunt, save, tmp_path):
    reference = "--reference", save("brute.py", LARGEST)
    for words, cause in (
        (reference, "--generator"),
        (("--generator", save("gen.py", GENERATOR)), "--reference"),
        ((*reference, "--generator", "nowhere.py"), "nowhere.py"),
        ((*reference, "iceberg"), "built in"),
        ((save("empty/notes.txt", "").parent,), "not a problem folder"),
    ):
        ran = hunt(*words)
        assert ran.code == 2
        assert cause in ran.err


def test_a_reference_in_an_unknown_language_is_passed_over_or_named(cli, folder):
    problem = folder({"correct_a.cs": "class A {}"})
    alone = cli("solve", problem)
    assert alone.code == 3
    assert "correct_a.cs is in a language" in alone.err
    folder({"correct_b.py": "print(1)"})
    assert cli("solve", problem).out == "1\n"


def test_a_problem_without_input_has_one_test(cli, folder):
    problem = folder({"metadata.yaml": "outputOnly: true", "correct.py": "print('hi')"})
    ran = cli("judge", problem, problem / "correct.py", "--json")
    assert (ran.json["verdict"], ran.json["cases_run"]) == ("AC", 1)


def test_a_number_that_is_not_ours_resolves_in_the_checkout(cli, folder, tmp_path, monkeypatch):
    for number in (1000, 2573):
        folder({"correct.py": "print('theirs')"}, f"site/testcase/boj/{number}")
    assert "GRIDJUDGE_TESTCASE_AC" in cli("solve", 1000).err
    monkeypatch.setenv("GRIDJUDGE_TESTCASE_AC", str(tmp_path / "site"))
    assert cli("solve", 1000).out == "theirs\n"
    assert cli("solve", 2573, stdin=b"3 3\n0 0 0\n0 1 0\n0 0 0\n").out == "0\n"
    assert "does not have it either" in cli("solve", 1001).err


def test_testlib_is_found_in_the_checkout_around_a_folder(cli, folder, save, need):
    need("gcc")
    source = '#include <stdio.h>\n#include "testlib.h"\nint main(void) { puts(WORD); }\n'
    problem = folder({"generator.c": source}, "site/testcase/boj/1")
    lacking = cli("generate", problem)
    assert lacking.code == 3
    assert "Put testlib.h beside it" in lacking.err
    save("site/third_party/testlib/testlib.h", '#define WORD "found"\n')
    assert cli("generate", problem).out == "found\n"


@pytest.mark.parametrize("file", ["correct.py", "generator.py"])
def test_a_program_that_prints_for_ever_is_named(hunt, folder, file):
    ran = hunt(folder(PROBLEM | {file: "while True: print('7' * 99999)"}))
    assert ran.code == 3
    assert f"{file} printed more than 32 MB" in ran.err


def test_an_input_without_an_answer_file_is_answered_by_the_reference(cli, folder, save):
    problem = folder({"correct.py": LARGEST, "test/1.in": "2\n5 6\n"})
    found = cli("judge", problem, save("main.py", WRONG), "--json").json["counterexample"]
    assert found == {"input": "2\n5 6\n", "expected": "6\n", "actual": "5\n"}


@pytest.mark.parametrize("encoding", ["utf-16", "cp949"])
def test_a_given_input_is_read_as_a_test_file_is(cli, folder, encoding):
    problem = folder({"correct.py": "import sys\nprint(sys.stdin.buffer.read().hex())"})
    ran = cli("solve", problem, stdin='1 "가,나"\r 2\x1a'.encode(encoding))
    assert bytes.fromhex(ran.out).decode() == '1 "가,나"\n 2\n'


@pytest.mark.parametrize("more", [{}, {"correct.py": LARGEST}, PROBLEM])
@pytest.mark.parametrize(
    ("file", "text"), [("test/2.in", "3\n5 6 1,005\n"), ("test/2.out", "1,005\n")]
)
def test_thousands_separators_in_one_test_file_accuse_nobody(cli, folder, save, more, file, text):
    tests = {"test/1.in": "3\n5 6 7\n", "test/1.out": "7\n"}
    tests |= {"test/2.in": "3\n5 6 1005\n", "test/2.out": "1005\n"}
    ran = cli("judge", folder(more | tests | {file: text}), save("main.py", LARGEST))
    assert ran.code == 2
    assert f"{Path(file)}: 1,005 could be one number" in ran.err


@pytest.mark.parametrize(
    ("text", "cause"),
    [('"1"\n"5"\n', "quotes"), ("```\n1\n5\n```\n", "code fence"), ("sep=;\n1\n5\n", "sep=")],
)
def test_what_another_tool_may_have_added_accuses_nobody(cli, folder, save, text, cause):
    ran = cli("judge", folder({"1.in": text, "1.out": "5\n"}), save("main.py", LARGEST))
    assert ran.code == 2
    assert "1.in" in ran.err
    assert cause in ran.err


@pytest.mark.parametrize("more", [{}, {"1.in": "1\n5\n"}])
def test_thousands_separators_in_a_given_input_are_refused(cli, folder, more):
    ran = cli("solve", folder({"correct.py": LARGEST} | more), stdin=b"1\n1,005\n")
    assert ran.code == 2
    assert "1,005 could be one number" in ran.err


@pytest.mark.parametrize(
    "more",
    [{"2.in": "20000\n", "2.out": "20,000\n"}, {"correct.py": "print(f'{int(input()):,}')"}],
)
def test_a_problem_whose_commas_are_meant_is_judged(cli, folder, save, more):
    problem = folder({"1.in": "1005\n", "1.out": "1,005\n"} | more)
    assert cli("judge", problem, save("a.py", "print(f'{int(input()):,}')")).code == 0
    assert cli("judge", problem, save("b.py", "print(input())")).code == 1


PACKAGE = {
    "problem.yaml": "problem_format_version: 2025-09\nname: {en: Echo, ko: 메아리}",
    "statement/problem.en.md": "Print the file that is named.",
    "data/sample/1.in": "same\n",
    "data/sample/1.yaml": "args: [a b.txt]",
    "data/sample/1.files/a b.txt": "one\n",
    "data/sample/1.ans": "one\n",
    "data/secret/2.in": "same\n",
    "data/secret/2.yaml": "args: [c.txt]",
    "data/secret/2.files/c.txt": "two\n",
    "data/secret/2.ans": "two\n",
}


def test_a_package_gives_each_test_its_arguments_and_files(cli, folder, save):
    problem, right = folder(PACKAGE), save("a.py", "import sys\nprint(open(sys.argv[1]).read())")
    assert cli("judge", problem, right).code == cli("run", problem, right).code == 0
    assert cli("judge", problem, save("b.py", "print('one')"), "--json").json["verdict"] == "WA"
    assert "arguments or files" in cli("hunt", problem, right, "--reference", right).err


def test_show_prints_what_a_folder_says_and_runs_nothing(cli, folder, tmp_path):
    files = {
        "metadata.yaml": 'title: "Big\\e[2J"\ntimeLimitMs: 1500',
        "description.md": "Find the \x1b]0;largest\x07 &#27;[1m",
        "sample_1.in": "1\n\x1b[5m\n",
        "correct.py": f"open({str(tmp_path / 'ran')!r}, 'w')",
    }
    ran = cli("show", folder(files))
    for part in (r"Big\x1b[2J", "Time 1.5 s", r"Find the \x1b]0;largest\x07", r"  \x1b[5m"):
        assert part in ran.out
    assert (ran.code, "\x1b" in ran.out, (tmp_path / "ran").exists()) == (0, False, False)


def test_show_takes_a_package_in_the_readers_language_where_it_can(cli, folder):
    shown = cli("show", folder(PACKAGE), "--lang", "ko").out
    for part in ("메아리", "Print the file", "'a b.txt'", "same", "one"):
        assert part in shown
    assert "two" not in shown


@pytest.mark.parametrize("count", [1, 2])
def test_an_input_with_no_answer_is_named_beside_the_verdict(cli, save, count):
    problem = save("echo/test/1.in", "1\n").parents[1]
    save("echo/test/1.out", "1\n")
    save("echo/test/2.in", "2\n")
    ran = cli("judge", problem, *(save(f"{n}.py", "print(input())") for n in range(count)))
    assert ran.code == 0
    assert (ran.out + ran.err).count("2.in") == 1
