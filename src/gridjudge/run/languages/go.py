"""Go."""

from gridjudge.run.family import Family
from gridjudge.run.language import Language, words
from gridjudge.run.system import per_system


class GoFamily(Family):
    name = "go"
    file_openers = r"os\.(?:Open|ReadFile|Create)|ioutil\.ReadFile"
    error_codes = (1, 2)
    compile_error = r"^FILE:(?P<line>\d+):(?:\d+:)? (?P<message>.*)"
    crash_start = r"^(?:panic|fatal error): "
    crash_error = r"^(?P<name>panic|fatal error): .*"


GO = Language(
    name="go",
    title="Go",
    aliases=("golang",),
    extensions=(".go",),
    source="main.go",
    build=words("go build -trimpath {flags} -o {executable} main.go"),
    run=("{folder}/{executable}",),
    family=GoFamily(),
    out_of_memory="runtime: out of memory",
    print_grid='for _, row := range grid { for _, v := range row { print(v, " ") }; println() }; '
    "println()",
    starter="""package main

import (
    "bufio"
    "fmt"
    "os"
)

func main() {
    in := bufio.NewReader(os.Stdin)
    var n int
    fmt.Fscan(in, &n)
}
""",
    multi_case_starter=r"""package main

import (
    "bufio"
    "fmt"
    "os"
)

func solve(in *bufio.Reader) int {
    var n int
    fmt.Fscan(in, &n)
    return 0
}

func main() {
    in := bufio.NewReader(os.Stdin)
    var cases int
    fmt.Fscan(in, &cases)
    for k := 1; k <= cases; k++ {
        fmt.Printf("#%d %d\n", k, solve(in))
    }
}
""",
    self_test="""package main
import "fmt"
func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }
""",
    install=per_system("sudo apt install golang-go", "brew install go", "winget install GoLang.Go"),
)
