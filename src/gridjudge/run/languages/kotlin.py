"""Kotlin, which runs as Java does."""

import os
from collections.abc import Sequence

from gridjudge.run.language import words
from gridjudge.run.languages.java import JAVA, JvmFamily
from gridjudge.run.system import per_system


class KotlinFamily(JvmFamily):
    name = "kotlin"

    def runtime_folders(self, compiler: str) -> Sequence[str]:
        """kotlinc compiles against the JDK that it runs on, which JAVA_HOME chooses."""
        home = os.environ.get("JAVA_HOME")
        return [os.path.join(home, "bin")] if home else []


KOTLIN = JAVA._replace(
    name="kotlin",
    title="Kotlin",
    aliases=("kt",),
    extensions=(".kt",),
    source="Main.kt",
    build=words("kotlinc Main.kt -nowarn -include-runtime -d main.jar"),
    run=words("java {flags} -jar {folder}/main.jar"),
    family=KotlinFamily(),
    print_grid=r'System.err.println(grid.joinToString("\n", postfix = "\n") '
    '{ it.joinToString(" ") })',
    starter="""fun main() {
    val input = System.`in`.bufferedReader()
    val header = input.readLine().trim().split(" ").map { it.toInt() }
}
""",
    multi_case_starter="""val input = System.`in`.bufferedReader()

fun solve(): Int {
    val header = input.readLine().trim().split(" ").map { it.toInt() }
    return 0
}

fun main() {
    for (k in 1..input.readLine().trim().toInt()) {
        println("#$k ${solve()}")
    }
}
""",
    self_test='fun main() = println(readLine()!!.trim().split(" ").map { it.toInt() }.sum())',
    install=per_system(
        "sudo snap install --classic kotlin",
        "brew install kotlin",
        "https://kotlinlang.org/docs/command-line.html",
    ),
)
