import pytest

from gridjudge.run.source import java_names

MAIN = "public static void main(String[] a) {}"


@pytest.mark.parametrize(
    ("text", "file", "main"),
    [
        (f"class Point {{}} class Solution {{ {MAIN} }}", "Main", "Solution"),
        (f"package a.b;\npublic final class P {{ public class Q {{}} {MAIN} }}", "P", "a.b.P"),
        (f"public class P {{}} class Q {{ {MAIN} }}", "P", "Q"),
        (f"class A {{ static class B {{ {MAIN} }} }}", "Main", "A$B"),
        (f"class A {{ {MAIN} }} class Main {{ {MAIN} }}", "Main", "Main"),
        (
            f"""/* package x; */ class A {{ char c = '}}'; String s = "class B {{"; {MAIN} }}""",
            "Main",
            "A",
        ),
    ],
)
def test_javas_file_and_main_class_are_found(text, file, main):
    assert java_names(text) == (file, main)
