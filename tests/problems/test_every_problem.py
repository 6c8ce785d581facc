"""What every folder of the catalogue must satisfy. A new folder is found by itself."""

import hashlib
import importlib
import json
import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

import gridjudge
from gridjudge import problems
from gridjudge.grid.writer import write_answer
from gridjudge.model.generation import hunting_cases, sizes_up_to, suite_cases
from gridjudge.model.rng import Rng
from gridjudge.model.simulation import SOLUTION_LANGUAGES
from gridjudge.model.statement import Statement
from gridjudge.text import LANGUAGES

HANGUL = re.compile("[가-힣]")


@pytest.fixture(params=problems.names())
def problem(request):
    return problems.load(request.param)


@cache
def small_cases(problem, batches=(0, 2, 5)):
    return [case for batch in batches for case in hunting_cases(problem, 1, batch)]


@cache
def suite_of(problem):
    return [case for _, case in suite_cases(problem)]


WITH_KERNEL = [each for each in problems.catalogue() if "by_kernel" in vars(type(each))]


@pytest.mark.parametrize("problem", WITH_KERNEL, ids=lambda problem: problem.name)
def test_the_fast_answer_equals_the_rules(problem):
    for case in small_cases(problem):
        assert write_answer(problem.answer(case)) == write_answer(problem.answer(case, "rules"))


@pytest.mark.parametrize("problem", WITH_KERNEL, ids=lambda problem: problem.name)
def test_compiled_equals_interpreted(problem):
    inputs = [problem.write(case).decode() for case in small_cases(problem, (4,))]
    script = (
        "import gridjudge, json, sys; assert gridjudge.BACKEND == 'interpreted';"
        "print(json.dumps([gridjudge.solve(sys.argv[1], text) for text in json.load(sys.stdin)]))"
    )
    interpreted = subprocess.run(
        [sys.executable, "-c", script, problem.name],
        input=json.dumps(inputs),
        env=os.environ | {"GRIDJUDGE_BACKEND": "interpreted"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert json.loads(interpreted.stdout) == [gridjudge.solve(problem.name, t) for t in inputs]


def test_every_shape_is_valid_at_every_kind_of_size(problem):
    height, width = problem.layout.height, problem.layout.width
    extremes = [(r, c) for r in (height.low, height.high) for c in (width.low, width.high)]
    sizes = [*sizes_up_to(problem.layout, 7), *(s for s in extremes if problem.layout.allows(*s))]
    for shape in problem.inputs.shapes:
        for seed, size in enumerate(sizes):
            case = shape(Rng(seed), *size)
            assert case.grid[:2] == size, shape.__name__
            assert problem.is_valid(case), (shape.__name__, size, seed)


def test_a_hunt_draws_valid_inputs_that_read_back_as_written(problem):
    for case in small_cases(problem, range(12)):
        data = problem.write(case)
        assert problem.violations(data) == []
        assert problem.read(data) == case


def test_the_suite_is_valid_and_reaches_both_ends_of_the_limits(problem):
    cases = suite_of(problem)
    height, width = problem.layout.height, problem.layout.width
    assert all(map(problem.is_valid, cases))
    assert cases[0].grid[:2] == sizes_up_to(problem.layout, 8)[0]
    assert cases[-1].grid[:2] == (height.high, width.high)


def test_the_same_seed_gives_the_same_bytes(problem):
    sizes = sizes_up_to(problem.layout, 9)
    made = b"".join(
        problem.write(shape(Rng(seed), *size))
        for shape in problem.inputs.shapes
        for seed, size in enumerate((sizes[0], sizes[len(sizes) // 2], sizes[-1]) * 2)
    )
    assert problem.inputs.fingerprint == hashlib.sha256(made).hexdigest()[:16]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_statement_is_whole_and_its_examples_are_right(problem, language):
    statement = Statement(problem, language)
    assert statement.markdown().startswith(f"# {problem.title.say(language)}\n")
    assert f"{problem.megabytes} MB" in statement.markdown()
    assert "<!--" not in statement.markdown()
    assert len(statement.solution) > 100
    assert len(statement.examples()) >= 2
    assert statement.examples() == problem.examples()
    for example in statement.examples():
        assert problem.violations(example.input) == []
        assert (
            write_answer(problem.answer(problem.read(example.input), "rules")) == example.expected
        )


@pytest.mark.parametrize("extension", SOLUTION_LANGUAGES.values())
def test_a_solution_opens_with_its_idea_and_compiles_in_any_encoding(problem, extension):
    text = problem.solution(extension)
    assert text.startswith(("# ", '"""', "// "))
    assert text.isascii()
    assert max(map(len, text.splitlines())) <= 100


def test_every_spelling_finds_it(problem):
    assert all(problems.lookup(spelling) is problem for spelling in problems.spellings(problem))


def test_the_library_offers_solve_and_frames(problem):
    assert {"solve", "frames"} <= set(importlib.import_module(problem.package).__all__)


def test_the_last_caption_gives_the_answer(problem):
    for case in small_cases(problem)[::6]:
        if isinstance(answer := problem.answer(case), int):
            *_, last = problem.frames(case)
            for caption in last.caption:
                assert str(answer) in re.findall(r"-?\d+", caption.replace(",", ""))


def test_frames_keep_the_size_and_speak_both_languages(problem):
    for case in small_cases(problem, (3,))[::6]:
        frames = list(problem.frames(case))
        assert [frame.step for frame in frames] == list(range(len(frames)))
        assert frames
        for frame in frames:
            assert (len(frame.grid), len(frame.grid[0])) == case.grid[:2]
            assert HANGUL.search(frame.caption.ko)
            assert not HANGUL.search(frame.caption.en)


def test_mistakes_are_explained_in_both_languages(problem):
    assert len({mistake.id for mistake in problem.mistakes}) == len(problem.mistakes) >= 2
    for mistake in problem.mistakes:
        assert HANGUL.search(mistake.explanation.ko)
        assert not HANGUL.search(mistake.explanation.en)


def test_the_suite_exposes_every_model_even_without_its_heavy_inputs(problem):
    unexposed = {(m.id, model) for m in problem.mistakes for model in m.models}
    for case in suite_of(problem):
        if not unexposed:
            break
        if not problem.inputs.is_heavy(case):
            right = problem.answer(case)
            unexposed = {(id_, model) for id_, model in unexposed if model(case) == right}
    assert not unexposed


def test_situations_are_few_and_worded_in_both_languages(problem):
    declared = problem.situations.declared
    assert 6 <= len({each.id for each in declared}) == len(declared) <= 12
    for situation in declared:
        assert HANGUL.search(situation.clause.ko)
        assert not HANGUL.search(situation.clause.en)


def test_each_situation_occurs_in_the_suite_and_is_absent_from_some_test(problem):
    never = {situation.id for situation in problem.situations.declared}
    always = never.copy()
    for case in suite_of(problem):
        if not never and not always:
            break
        if not problem.inputs.is_heavy(case):
            held = problem.situations.held_in(case)
            never, always = never - held, always & held
    assert (never, always) == (set(), set())


def test_no_source_outside_its_folder_names_it(problem):
    source = Path(gridjudge.__file__).parent
    quoted = rf"""(?<!Noun\()["']{problem.name}["']"""  # Other problems have sharks too.
    naming = re.compile(rf"problems\.{problem.name}\b|{quoted}|\b{problem.number}\b")
    outside = (path for path in source.rglob("*.py") if Path(problem.folder) not in path.parents)
    assert [path for path in outside if naming.search(path.read_text(encoding="utf-8"))] == []
