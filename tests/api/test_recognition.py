import unicodedata
from pathlib import Path

import pytest

from gridjudge.api.recognition import problems_named_by


@pytest.mark.parametrize(
    ("path", "names"),
    [
        ("/a/2573.py", ["iceberg"]),
        ("/a/Main_BOJ_2573_빙산_시간초과.java", ["iceberg"]),
        ("/백준/Gold/2573.\u2005빙산/빙산.cc", ["iceberg"]),
        ("/boj/16234/src/Main.java", ["population"]),
        ("/2023/week 3/체스판 위의 공.py", ["balls"]),
        ("/a/iceberg_wrong.cpp", ["iceberg"]),
        ("/a/빙산2.py", []),
        ("/a/" + unicodedata.normalize("NFD", "인구이동.py"), ["population"]),
        ("/a/13460. 구슬 탈출 2/구슬 탈출 2.py", ["marbles"]),
        ("/a/2573_14890.py", ["iceberg", "ramps"]),
        ("/a/12573.py", []),
        ("/a/main.cpp", []),
        ("/백준/Gold/7569. 토마토/토마토.py", []),
        ("/a/7569_토마토.py", []),
        ("/a/2573/1000.py", []),
        ("/LeetCode/2573-find-the-string/a.py", []),
        ("/a/뱀과 사다리 게임.py", []),
        ("/a/감시 피하기.py", []),
        ("/home/lab/work/main.py", []),
        ("/a/iceberg/main.py", ["iceberg"]),
        ("/a/flood_fill.py", []),
    ],
)
def test_a_path_names_a_problem_by_number_or_by_title(path, names):
    assert [problem.name for problem in problems_named_by(Path(path))] == names
