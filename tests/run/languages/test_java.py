import pytest

from gridjudge.run import CompileError, Limits, Request, Source, build, execute
from gridjudge.run.languages.java import JAVA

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
        (
            f"package 백준 . /* x */ 골드; public class 빙산_2573 {{ {MAIN} }}",
            "빙산_2573",
            "백준.골드.빙산_2573",
        ),
        (f"record P(int r, int c) {{}} public record Q<T>(T t) {{ {MAIN} }}", "Q", "Q"),
        (f"public enum Way {{ UP {{ void go() {{}} }}, DOWN; {MAIN} }}", "Way", "Way"),
        (f'public @SuppressWarnings({{"a", "b"}}) final class P {{ {MAIN} }}', "P", "P"),
        (f"public @interface Tag {{}} @Uses({{Tag.class}}) class P {{ {MAIN} }}", "Tag", "P"),
        (f"public class P<T extends Comparable<? super T>> extends Q<T[]> {{ {MAIN} }}", "P", "P"),
        (f'class A {{ String s = """\n \\""" }} public class B {{\n"""; {MAIN} }}', "Main", "A"),
        ("public interface P { static void main(String... a) {} }", "P", "P"),
        (f"public class P {{ interface Q {{ enum R {{ X; {MAIN} }} }} }}", "P", "P$Q$R"),
        (f"class A {{ void main(int n) {{}} }} class B {{ {MAIN} }}", "Main", "B"),
        ("class A { static public void main(final String a[]) throws Exception {} }", "Main", "A"),
        ("class A { void main() {} }", "Main", "A"),
        ("void main() {}", "Main", "Main"),
        ("public class P {}", "P", "P"),
        ("", "Main", "Main"),
    ],
)
def test_javas_file_and_main_class_are_found(text, file, main):
    assert JAVA.family.names(text.encode()) == (file, main)


def test_main_may_be_in_a_nested_interface(make):
    text = "public class P { interface Q { static void main(String[] a) { System.exit(7); } } }"
    assert execute(make("a.java", text), Request(b""), Limits(10, 512)).exit_code == 7


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (f"public class 빙산 {{\n{MAIN}", "reached end of file"),
        (f"public class P {{ {MAIN}\n}} }}", "class, interface"),
        (f"\npublic class P {MAIN} }}", "'{' expected"),
        (f"\nimport java.util.* public class P {{ {MAIN} }}", "';' expected"),
        (f'public class P {{\nString s = "a;\n{MAIN} }}', "unclosed string"),
        (f"\npublic class {{ {MAIN} }}", "<identifier> expected"),
        ("public class P {\nvoid f() { for (int i = 0; { if (i > } } }", "illegal start"),
    ],
)
def test_a_syntax_error_gets_javacs_words_about_the_real_fault(need, text, fault):
    need("javac")
    with pytest.raises(CompileError) as caught:
        # With its self-test, each error would cost a second run of the compiler.
        build(Source(text, "a.java"), JAVA._replace(self_test=""))
    assert f"a.java:2: error: {fault}" in caught.value.output.splitlines()[0]
    assert "should be declared" not in caught.value.output
