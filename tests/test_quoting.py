import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridjudge.quoting import clip, excerpt, printable


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("\x1b[2J\x07", r"\x1b[2J\x07"),
        ("a\rb\r\n", "a\\rb\n"),
        ("\x9b\u202e", r"\x9b\u202e"),
        (b"\xff" + "빙산".encode(), r"\xff빙산"),
        ("빙산\t1\xa02\u30003\n", "빙산\t1\xa02\u30003\n"),
    ],
)
def test_only_what_a_terminal_would_obey_is_spelled_out(text, shown):
    assert printable(text) == shown


@pytest.mark.parametrize(
    ("line", "keep_end", "shown"),
    [
        ("abcd\r", False, "abcd"),
        ("abcde", False, "abcd…"),
        ("abcdefgh", True, "ab…gh"),
        ("빙산이녹는다".encode(), False, "빙산이녹…"),
    ],
)
def test_a_long_line_is_clipped(line, keep_end, shown):
    assert clip(line, 4, keep_end=keep_end) == shown


@pytest.mark.parametrize(
    ("text", "keep_end", "shown"),
    [
        ("1\n2\n3\n4\n\n", False, "1\n2\n3\n4"),
        (b"1\n2\n3\n4\n5\n6", False, "1\n2\n3\n4\n…"),
        ("1\n2\n3\n4\n5\n6", True, "1\n2\n…\n5\n6"),
        ("\ta\r\nb", False, "    a\nb"),
    ],
)
def test_an_excerpt_keeps_the_start_or_both_ends(text, keep_end, shown):
    assert excerpt(text, 4, keep_end=keep_end) == shown


@given(st.text() | st.binary())
def test_any_excerpt_is_short_and_has_no_control_characters(text):
    lines = excerpt(text, 3, 10).split("\n")
    assert len(lines) <= 4 and max(map(len, lines)) <= 11
    assert not any(char < " " or "\x7f" <= char <= "\x9f" for char in "".join(lines))
