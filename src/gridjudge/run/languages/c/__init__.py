"""C and C++."""

import re
from collections.abc import Sequence
from pathlib import Path

from gridjudge.run.family import Command, CrashReport, Family, Files
from gridjudge.run.language import Language, words
from gridjudge.run.languages.c.conditionals import without_dead_branches
from gridjudge.run.languages.c.headers import with_own_headers
from gridjudge.run.languages.c.portability import (
    definitions,
    is_clang,
    portability_flags,
    stand_ins,
)
from gridjudge.run.languages.c.precompiled import speed_ups
from gridjudge.run.system import SYSTEM, per_system
from gridjudge.text import Text

_UNDEFINED = Text("Undefined behaviour", "정의되지 않은 동작")

# As glibc words it, and as Windows and macOS do.
_ASSERTION = r"Assertion .* failed|Assertion failed[:!].*"
_INSTALL_MINGW = r"winget install -e --id BrechtSanders.WinLibs.POSIX.UCRT --location C:\winlibs"
_MINGW_FOLDER = Text(
    "The compiler is {path}, and MinGW is known to fail in a folder whose path has a space or "
    "Hangul. Uninstall it, and install it elsewhere: {install}",
    "컴파일러 위치: {path}. MinGW는 경로에 공백이나 한글이 있으면 동작하지 않는 것으로 "
    "알려져 있습니다. 제거한 뒤 다른 폴더에 설치해 주세요: {install}",
)


class CFamily(Family):
    name = "c"
    file_openers = r"f(?:re)?open|freopen_s|[io]?fstream\s+\w+|\w+\.open"
    needs_later_standard = r"[cC]\+\+2\w|no member named|not a member of .std|.std::\w+. has not"
    error_codes = (1, 2)
    crash_start = (
        rf"^.*(?:runtime error: |{_ASSERTION}|ERROR: AddressSanitizer: |terminate called"
        r"|terminating (?:with|due to) uncaught)"
    )
    crash_error = (
        r"(?:ERROR: AddressSanitizer: |instance of '|exception of type )(?P<name>[\w:-]*\w).*"
        rf"|runtime error: .*|{_ASSERTION}"
    )
    before_line_number = r"(?::|, [lL]ine )"
    runtime_lines = r"Program: |This application has requested the Runtime|Please contact the app"

    def grammar(self, file: str) -> str:
        return "c" if file.endswith(".c") else "cpp"

    def code_only(self, text: str) -> str:
        return without_dead_branches(super().code_only(text))

    def files(self, name: str, code: bytes, folder: Path | None, includes: Sequence[Path]) -> Files:
        files = with_own_headers(name, code, folder, includes)
        return files | stand_ins(files)

    def standard_name(self, standard: str) -> str:
        """Compilers from before a standard's year know it only by its draft name."""
        return standard.replace("++23", "++2b")

    def extra_flags(self, name: str, files: Files, compiler: str) -> Command:
        return portability_flags(name, files, compiler)

    def speed_ups(self, name: str, files: Files, compiler: Command, standard: str) -> Command:
        if not name.endswith(".cpp") or not standard or is_clang(compiler[0]):
            return ()
        tool, *flags = compiler
        return speed_ups(name, files, (tool, f"-std={standard}", *flags, *definitions(files)))

    def likely_trouble(self, compiler: str) -> Text | None:
        if SYSTEM == "windows" and (" " in compiler or not compiler.isascii()):
            return _MINGW_FOLDER.format(path=compiler, install=_INSTALL_MINGW)
        return None

    def read_crash(self, stderr: str, file: str) -> CrashReport | None:
        report = super().read_crash(stderr, file)
        if report and not report.name and "runtime error" in report.message:
            return report._replace(name=_UNDEFINED)
        return report

    def root_cause(self, matches: list[re.Match[str]]) -> re.Match[str]:
        """An overflow is seldom what crashes a program, so it is blamed only as a last resort."""
        overflow = "signed integer overflow"
        return min(matches, key=lambda found: found.string.startswith(overflow, found.end()))

    def relevant_part(self, report: str, error: re.Match[str] | None) -> str:
        """The first error and its stack, without addresses or the libraries' frames.

        Columns go too: they are those of the text with our checks in it.
        """
        stack = re.search(r"(?:^ +#\d+ .*\n)+", report, re.MULTILINE)
        part = report[: stack.end() if stack else None]
        part = re.sub(r"#\d+ 0x\w+ (in .*? )/.*/stage/(?=main\.c)", r"\1", part)
        part = re.sub(r"(?m)^( +#\d+ |=====|.*Sanitizer: ?(DEADLY|ABRT)|==\d+==The).*\n", "", part)
        part = re.sub(r"(?m)^(?:\w:)?/.+: .*: (?=Assertion ')", "In the standard library: ", part)
        part = re.sub(r"(:\d+):\d+(?=: runtime error)", r"\1", part)
        return re.sub(r"==\d+==| on (unknown )?address .*| at 0x\w+ thread.*", "", part)


_MACOS_STACK, _WINDOWS_STACK = "-Wl,-stack_size,0x20000000", "-Wl,--stack,536870912"
_INSTALL_ELSEWHERE = "xcode-select --install", _INSTALL_MINGW

C = Language(
    name="c",
    title="C",
    extensions=(".c",),
    source="main.c",
    build=words("gcc|clang|cc main.c -o {executable} -std={standard} {flags} {link}"),
    flags=words("-O2 -Wall -DONLINE_JUDGE -DBOJ"),
    standards=("gnu99",),
    link=words(per_system("-lm", _MACOS_STACK, _WINDOWS_STACK)),
    run=("{folder}/{executable}",),
    family=CFamily(),
    host="fork",
    print_grid="for (int r = 0; r < n; r++) { for (int c = 0; c < m; c++) "
    r'fprintf(stderr, "%d ", (int)grid[r][c]); fputs("\n", stderr); } fputs("\n", stderr);',
    starter="""#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);

    return 0;
}
""",
    multi_case_starter=r"""#include <stdio.h>

int solve(void) {
    int n;
    scanf("%d", &n);
    return 0;
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    for (int k = 1; k <= cases; k++) {
        printf("#%d %d\n", k, solve());
    }
    return 0;
}
""",
    self_test=r"""#include <stdio.h>
int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b); return 0; }
""",
    install=per_system("sudo apt install gcc", *_INSTALL_ELSEWHERE),
)
CPP = C._replace(
    name="cpp",
    title="C++",
    aliases=("c++", "cxx", "cc", "g++"),
    extensions=(".cpp", ".cc", ".cxx", ".c++"),
    source="main.cpp",
    build=words("g++|clang++|c++ main.cpp -o {executable} -std={standard} {flags} {link}"),
    standards=("gnu++17", "gnu++2b"),
    link=words(per_system("-lm", _MACOS_STACK, f"-static {_WINDOWS_STACK}")),
    out_of_memory="std::bad_alloc",
    starter="""#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;
}
""",
    multi_case_starter=r"""#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int solve() {
    int n;
    cin >> n;
    return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int cases;
    cin >> cases;
    for (int k = 1; k <= cases; k++) {
        cout << "#" << k << " " << solve() << "\n";
    }
}
""",
    self_test=r"""#include <iostream>
int main() { int a, b; std::cin >> a >> b; std::cout << a + b << '\n'; }
""",
    install=per_system("sudo apt install g++", *_INSTALL_ELSEWHERE),
)
