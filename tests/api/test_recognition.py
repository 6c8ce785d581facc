import unicodedata
from pathlib import Path

import pytest

from gridjudge import problems
from gridjudge.api.recognition import Finding, names_in, problem_of, read
from gridjudge.errors import InputError


def reading_of(path):
    return read(names_in(Path(path)))


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("/a/2573.py", "iceberg"),
        ("/a/02573.py", "iceberg"),
        ("/a/003190_뱀.py", "snake"),
        ("/a/014502_연구소.py", "lab"),
        ("/a/Main_BOJ_2573_빙산_시간초과.java", "iceberg"),
        ("/백준/Gold/2573.\u2005빙산/빙산.cc", "iceberg"),
        ("/boj/16234/src/Main.java", "population"),
        ("/2023/week 3/체스판 위의 공.py", "balls"),
        ("/a/iceberg_wrong.cpp", "iceberg"),
        ("/a/iceberg/main.py", "iceberg"),
        ("/a/" + unicodedata.normalize("NFD", "인구이동_박서준.py"), "population"),
        ("/a/13460. 구슬 탈출 2/구슬 탈출 2.py", "marbles"),
        ("/a/13460/구슬탈출.py", "marbles"),
        ("/Gold/12100. 2048 (Easy)/2048 (Easy).py", "merge"),
        ("/a/BOJ_2048_easy.cpp", "merge"),
        ("/a/14502_연구소.py", "lab"),
        ("/a/7576/토마토.py", "tomatoes"),
        ("/a/BOJ_G3_아기상어_이름.py", "shark"),
        ("/a/토네이도_이름.py", "tornado"),
        ("/a/[골드4] 빙산 (시간 초과).py", "iceberg"),
        ("/a/아기상어_G3.py", "shark"),
        ("/a/아기상어 2주차 홍길동.py", "shark"),
        ("/a/백준경사로풀이.py", "ramps"),
        ("/a/240312_구슬탈출2_지우.py", "marbles"),
        ("/a/1012_안전영역_coolcat.py", "flood"),
        ("/2024/1105/미세먼지.py", "dust"),
        ("/boj/2000-2999/빙산.py", "iceberg"),
        ("/cat1234/감시.py", "cameras"),
        ("/a/주사위 굴리기/최수빈/Main.java", "dice"),
        ("/a/BabyShark.java", "shark"),
        ("/a/WizardSharkTornado_kim.java", "tornado"),
        ("/a/bingsan_minsu.py", "iceberg"),
        ("/Baekjoon_SWEA/week1/2573.py", "iceberg"),
        ("/SWEA/BOJ_2573.py", "iceberg"),
        ("/home/swearingen/2573.py", "iceberg"),
        ("/삼성 SW 역량테스트/14890.py", "ramps"),
    ],
)
def test_a_path_names_a_problem_by_number_or_by_title(path, name):
    reading = reading_of(path)
    assert (reading.finding, reading.problems) == (Finding.BUILT_IN, (problems.load(name),))


NO_GUESS = {
    Finding.NOTHING: ["/a/main.cpp", "/home/lab/work/main.py", "/a/label.py", "/2024/a.py"],
    Finding.NUMBER: [
        "/a/12573.py",
        "/백준/Gold/7569. 토마토/토마토.py",
        "/a/7569_토마토.py",
        "/a/2573/1000.py",
        "/a/17086/아기상어.py",
        "/a/BOJ_2048.py",
        "/a/12094. 2048 (Hard)/2048 (Hard).py",
    ],
    Finding.OTHER_JUDGE: [
        "/LeetCode/2573-find-the-string/a.py",
        "/Baekjoon_SWEA/SWEA/2573.py",
        "/백준/PGS_빙산.py",
        "/SWEA_Programmers/2573.py",
    ],
    Finding.SEVERAL: [
        "/a/2573_14890.py",
        "/a/빙산_경사로.py",
        "/a/2573/토마토.py",
        "/a/17086/src/java/아기상어.py",
    ],
    Finding.NAMESAKE: ["/a/연구소.py", "/a/토마토_이름.py", "/a/치즈/Main.java", "/a/Tomato.java"],
    Finding.LOOKALIKE: [
        "/a/연구소 2.py",
        "/a/아기_상어_2_이름.py",
        "/a/감시_피하기.py",
        "/a/뱀과 사다리 게임.py",
        "/a/구슬탈출.py",
        "/a/주사위굴리기2/Main.java",
        "/아기상어/아기상어2.py",
    ],
    Finding.NUMBERED_TITLE: ["/a/빙산2.py", "/a/BabyShark2.java", "/a/아기상어 II.py"],
    Finding.EXTENDED_TITLE: [
        "/a/flood_fill.py",
        "/a/감시_카메라.py",
        "/a/빙산의일각.py",
        "/빙산/드래곤커브.py",
        "/a/AdultShark.java",
    ],
    Finding.COMMON_WORD: ["/a/Dice.java"],
}


@pytest.mark.parametrize(
    ("path", "finding"), [(path, finding) for finding in NO_GUESS for path in NO_GUESS[finding]]
)
def test_a_path_that_may_mean_something_else_names_no_problem(path, finding):
    assert reading_of(path).finding is finding


def test_a_file_picked_out_may_go_by_a_name_that_another_problem_shares():
    names = [problem_of(f"/a/{name}.py").name for name in ("연구소", "치즈", "Dice")]
    assert names == ["lab", "cheese", "dice"]
    with pytest.raises(InputError, match="similar to that of 14502"):
        problem_of("/a/연구소 2.py")


@pytest.mark.parametrize("name", [p.name for p in problems.catalogue() if not p.has_common_name])
def test_our_own_name_for_a_problem_leaves_no_doubt(name):
    reading = reading_of(f"/a/{name}_wrong.py")
    assert (reading.finding, reading.problems) == (Finding.BUILT_IN, (problems.load(name),))


@pytest.mark.parametrize("query", ["15685", "257", "boj15685", "연구소 2", "구슬 탈출 4"])
def test_other_digits_are_not_taken_for_a_typo(query):
    assert "Did you mean" not in str(problems.not_found(query))


@pytest.mark.parametrize(("query", "name"), [("boj15683", "cameras"), ("구술 탈출 2", "marbles")])
def test_the_same_digits_still_get_a_suggestion(query, name):
    assert f"Did you mean {name}" in str(problems.not_found(query))


@pytest.mark.parametrize("path", ["/sorting/merge.py", "/a/trees/main.cpp", "/a/Ladder.java"])
def test_a_name_that_other_programs_have_too_leaves_a_doubt(path):
    assert reading_of(path).finding is Finding.COMMON_WORD
    assert problem_of(path).name in path.lower()
