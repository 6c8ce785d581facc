"""JavaScript, under Node."""

from collections.abc import Sequence
from pathlib import Path

from gridjudge.run.family import Family, Files, HostKind, before_source
from gridjudge.run.language import Language, words
from gridjudge.run.system import HOSTS, per_system

# Outside Linux, Node's stack is fixed when Node is linked, and a larger setting crashes it.
_FLAGS_ELSEWHERE = "--stack-size=7600 --require {hosts}/node_as_on_linux.js"


class JavaScriptFamily(Family):
    name = "javascript"
    file_openers = r"readFileSync|createReadStream|writeFileSync"
    error_codes = (1,)
    compile_error = r"^FILE:(?P<line>\d+)\n(?:.*\n){0,3}?(?P<message>\w*Error: .*)"
    crash_start = r"^\S.*:\d+\n.*\n\s*\^"
    crash_error = r"^(?P<name>\w*Error)\b.*"
    runtime_lines = r"\s+at .*(\bnode:|node_host\.js)|Node\.js v\d"

    def copy_name(self, usual: str, original: str) -> str:
        """Node knows an ES module by its extension."""
        return f"{Path(usual).stem}.mjs" if original.lower().endswith(".mjs") else usual

    def files(self, name: str, code: bytes, folder: Path | None, includes: Sequence[Path]) -> Files:
        """Without a package.json of its own, one above the cache would say how `.js` is run."""
        return {name: code, "package.json": b"{}"}


HOST = HostKind(lambda command, copy, _: before_source(command, copy, str(HOSTS / "node_host.js")))
JAVASCRIPT = Language(
    name="javascript",
    title="JavaScript",
    aliases=("js", "node", "nodejs", "node.js"),
    extensions=(".js", ".cjs", ".mjs"),
    source="main.js",
    build=words("{interpreter} --check main.js"),
    flags=words(per_system("--stack-size=65536", _FLAGS_ELSEWHERE, _FLAGS_ELSEWHERE)),
    run=words("node|nodejs {flags} {folder}/main.js"),
    family=JavaScriptFamily(),
    host="node",
    time=(3, 2),
    memory=(2, 0),
    out_of_memory="JavaScript heap out of memory",
    print_grid=r'console.error(grid.map((row) => row.join(" ")).join("\n") + "\n");',
    starter=r"""const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const header = lines[0].split(" ").map(Number);
""",
    multi_case_starter=r"""const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
let next = 0;

function solve() {
  const header = lines[next++].split(" ").map(Number);
  return 0;
}

const cases = Number(lines[next++]);
for (let k = 1; k <= cases; k++) {
  console.log(`#${k} ${solve()}`);
}
""",
    self_test='const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\n'
    "console.log(a + b);\n",
    install=per_system(
        "sudo apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"
    ),
)
