"""Kotlin, which runs as Java does."""

from gridjudge.run.language import words
from gridjudge.run.languages.java import JAVA, JvmFamily
from gridjudge.run.system import per_system


class KotlinFamily(JvmFamily):
    name = "kotlin"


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
    self_test='fun main() = println(readLine()!!.trim().split(" ").map { it.toInt() }.sum())',
    install=per_system(
        "sudo snap install --classic kotlin",
        "brew install kotlin",
        "https://kotlinlang.org/docs/command-line.html",
    ),
)
