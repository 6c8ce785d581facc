import pytest

from gridjudge.decoding import decode
from gridjudge.errors import InputError
from gridjudge.formats.manifest import Manifest
from gridjudge.run import build

ENCODINGS = ["utf-8", "utf-8-sig", "cp949", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["3 3\r\n0 1 0\r\n", "# 빙산\nprint('똠방각하')\n", "x = 1 # 값"])
def test_text_reads_the_same_in_every_usual_encoding(text, encoding):
    assert decode(text.encode(encoding), "a.py") == text


@pytest.mark.parametrize("text", ["", "1\xa02\n3\xa04\n", "# coding: cp949\nprint('빙산')\n"])
def test_utf8_is_not_taken_for_cp949(text):
    assert decode(text.encode(), "a.py") == text


def test_bytes_that_are_no_text_are_refused_by_name():
    with pytest.raises(InputError, match=r"a\.png is not text"):
        decode(b"\x89PNG\xff\xff\xff", "a.png")


@pytest.mark.parametrize("end", ["", "\n"], ids=["as it is", "one byte longer"])
@pytest.mark.parametrize("text", ["# café\nprint(1)", "print('déjà vu')", "# 5 °C, ± 1\nprint(1)"])
def test_a_latin1_source_is_refused_with_the_cause(tmp_path, text, end):
    (tmp_path / "a.py").write_bytes((text + end).encode("latin-1"))
    with pytest.raises(InputError, match=r"a\.py is not text.*save it as UTF-8"):
        build(tmp_path / "a.py")


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_yaml_may_be_saved_in_any_usual_encoding(tmp_path, encoding):
    (tmp_path / "problem.yaml").write_bytes("name: 빙산\r\n".encode(encoding))
    assert Manifest(tmp_path / "problem.yaml").get("name", "") == "빙산"
