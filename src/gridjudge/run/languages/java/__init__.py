"""Java, and what the languages of the JVM share."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from gridjudge.run.family import Command, Family, HostKind, Names
from gridjudge.run.language import Language, words
from gridjudge.run.syntax import parse
from gridjudge.run.system import per_system
from gridjudge.run.tool_search import find_tool
from gridjudge.run.tools import build_tool

if TYPE_CHECKING:
    from tree_sitter import Node

_TYPES = {f"{kind}_declaration" for kind in words("class interface enum record annotation_type")}
_CLASS_PATH_FLAGS = ("-cp", "-jar")


class JvmFamily(Family):
    file_openers = r"File(?:InputStream|Reader|OutputStream|Writer)?|Paths\.get|Path\.of"
    error_codes = (1,)
    # On Windows the words before an initialiser's error come out after it.
    crash_start = r'^Exception in thread ".*" \S|^Error: |^java\.lang\.ExceptionInInitializerError'
    crash_error = r'^(?:Exception in thread ".*?"|Caused by:) (?:[\w$]+\.)*(?P<name>[\w$]+).*'
    runtime_lines = r"\s+at .*(JavaHost|\.reflect\.)|[\w() -]+ VM warning: "
    blamed_error = -1

    def started_from(self, scratch: Path, command: Command, code: bytes) -> Command:
        """A class path cannot hold the character that separates its parts, so a build whose
        path does is copied, and named by a relative path.
        """
        at = _class_path_flag(command) + 1
        if at == 1 or os.pathsep not in command[at] or not os.path.exists(command[at]):
            return command
        build = Path(command[at])
        copy = shutil.copytree if build.is_dir() else shutil.copyfile
        copy(build, scratch / build.name)
        return *command[:at], os.path.join(os.pardir, build.name), *command[at + 1 :]

    def relevant_part(self, report: str, error: re.Match[str] | None) -> str:
        return report[error.start() :] if error else report


class JavaFamily(JvmFamily):
    name = "java"

    def grammar(self, file: str) -> str:
        return "java"

    def runtime_folders(self, compiler: str) -> Sequence[str]:
        return _folders_of(compiler)

    def names(self, code: bytes) -> Names:
        """The name that javac demands for the file, and the full name of the class with `main`."""
        root = parse(code, "java")
        top_level = (node for node in root.children if node.type in _TYPES)
        public = next((_name(node) for node in top_level if _is(node, "public")), "") or "Main"
        mains = list(_main_methods(root))
        # Older JVMs start only a static `main`, and a mere helper may have that name too.
        classes = [name for name, method in mains if _is(method, "static")]
        classes = classes or [name for name, _ in mains] or [public]
        main = next(name for name in ("Main", public, *classes) if name in classes)
        packages = (node for node in root.children if node.type == "package_declaration")
        return Names(public, ".".join([*(part for node in packages for part in _path(node)), main]))


def _main_methods(root: Node) -> Iterator[tuple[str, Node]]:
    """Each `void main` in source order, with the JVM's name for its class, such as `A$B`."""
    stack: list[tuple[Node, tuple[str, ...]]] = [(root, ())]
    while stack:
        node, enclosing = stack.pop()
        if node.type != "method_declaration":
            enclosing += (_name(node),) if node.type in _TYPES else ()
            stack += [(child, enclosing) for child in reversed(node.named_children)]
        elif _name(node) == "main" and any(child.type == "void_type" for child in node.children):
            yield "$".join(enclosing) or "Main", node


def _path(node: Node) -> list[str]:
    """The parts of a dotted name."""
    if node.type == "identifier":
        return [(node.text or b"").decode()]
    return [part for child in node.children if "identifier" in child.type for part in _path(child)]


def _name(declaration: Node) -> str:
    name = declaration.child_by_field_name("name")
    return "".join(_path(name)) if name else ""


def _is(declaration: Node, modifier: str) -> bool:
    lists = (child for child in declaration.children if child.type == "modifiers")
    return any(word.type == modifier for modifiers in lists for word in modifiers.children)


def _folders_of(tool: str) -> tuple[str, str]:
    """Links that lie side by side may lead to different JDKs, so the real folder comes first."""
    return os.path.dirname(os.path.realpath(tool)), os.path.dirname(tool)


def _class_path_flag(command: Command) -> int:
    return next((at for at, word in enumerate(command[:-1]) if word in _CLASS_PATH_FLAGS), 0)


def hosted(command: Command, host: str, flags: Command = ()) -> Command | None:
    """The command, with one of the Java programs of `hosts/` put before the learner's."""
    split = _class_path_flag(command)
    # The host is built by the compiler that belongs to this `java`, so that it can load it.
    javac = find_tool("javac", _folders_of(command[0]))
    sources = ("JavaHost.java", "FreshClasses.java", "JavaVariants.java", "Wire.java")
    if split and javac and (built := build_tool(sources, [javac, "-nowarn", "-d", ".", *sources])):
        return *command[:split], *flags, "-cp", str(built), host, *command[split + 1 :]
    return None


HOST = HostKind(lambda command, *_: hosted(command, "JavaHost"))
JAVA = Language(
    name="java",
    title="Java",
    extensions=(".java",),
    source="{file}.java",
    build=words(
        "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData "
        "-J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 "
        "-encoding UTF-8 -proc:none -XDstringConcat=inline -d . {source}"
    ),
    # The small serial heap keeps resident memory near what the program holds, on any machine.
    flags=words(
        "-Xss512m -Xms64m -Xmn32m -Xmx2g -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 "
        "-Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1"
    ),
    run=words("java {flags} -cp {folder} {main}"),
    family=JavaFamily(),
    host="jvm",
    time=(2, 1),
    memory=(2, 16),
    out_of_memory="java.lang.OutOfMemoryError",
    print_grid="System.err.println(java.util.Arrays.deepToString(grid));",
    starter="""import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
    }
}
""",
    multi_case_starter="""import java.io.*;
import java.util.*;

public class Main {
    static int solve(BufferedReader in) throws IOException {
        StringTokenizer words = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(words.nextToken());
        return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(in.readLine().trim());
        for (int k = 1; k <= cases; k++) {
            System.out.println("#" + k + " " + solve(in));
        }
    }
}
""",
    self_test="""public class Main {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.println(in.nextInt() + in.nextInt());
    }
}
""",
    install=per_system(
        "sudo apt install default-jdk",
        "brew install --cask temurin",
        "winget install EclipseAdoptium.Temurin.25.JDK",
    ),
)
