"""Rust."""

from gridjudge.run.family import Command, Family, Files
from gridjudge.run.language import Language, words
from gridjudge.run.system import SYSTEM, output_of, per_system


class RustFamily(Family):
    name = "rust"
    file_openers = r"File::(?:open|create)|fs::read_to_string"
    error_codes = (1,)
    compile_error = r"^error(?:\[\w+\])?: (?P<message>.*)\n *--> FILE:(?P<line>\d+)"
    crash_start = r"^thread '.*(?:panicked|overflowed)"
    crash_error = r"(?P<name>panic)ked at .*\n?.*"
    runtime_lines = r"note: run with `RUST_BACKTRACE"

    def extra_flags(self, name: str, files: Files, compiler: str) -> Command:
        """Rust has two toolchains for Windows, whose linkers spell the stack's size differently."""
        if SYSTEM != "windows":
            return ()
        is_msvc = 'target_env="msvc"' in output_of(compiler, "--print", "cfg")
        return (f"-Clink-arg={'/STACK:' if is_msvc else '-Wl,--stack,'}{512 << 20}",)


RUST = Language(
    name="rust",
    title="Rust",
    aliases=("rs",),
    extensions=(".rs",),
    source="main.rs",
    build=words("rustc --edition={standard} {flags} {link} -o {executable} main.rs"),
    flags=("-O", "-Cstrip=debuginfo"),
    standards=("2021",),
    link=words(per_system("", "-Clink-arg=-Wl,-stack_size,0x20000000", "")),
    run=("{folder}/{executable}",),
    family=RustFamily(),
    host="fork",
    out_of_memory="memory allocation of ",
    print_grid='for row in grid.iter() { for v in row.iter() { eprint!("{} ", v); } eprintln!(); } '
    "eprintln!();",
    starter="""use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let n: usize = words.next().unwrap().parse().unwrap();
}
""",
    multi_case_starter="""use std::io::Read;

fn solve(words: &mut std::str::SplitWhitespace) -> i64 {
    let n: usize = words.next().unwrap().parse().unwrap();
    0
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let cases: usize = words.next().unwrap().parse().unwrap();
    for k in 1..=cases {
        println!("#{} {}", k, solve(&mut words));
    }
}
""",
    self_test="""fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    println!("{}", line.split_whitespace().map(|n| n.parse::<i32>().unwrap()).sum::<i32>());
}
""",
    install=per_system(
        "sudo apt install rustc", "brew install rust", "winget install Rustlang.Rust.GNU"
    ),
)
