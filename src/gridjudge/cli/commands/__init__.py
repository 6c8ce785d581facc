"""The commands, in the order of `--help`. Each is the module of the same name in this package."""

from gridjudge.text import Text

COMMANDS = {
    "list": Text("list the problems", "문제 목록을 봅니다"),
    "show": Text("show a statement, or its solution", "문제나 풀이를 봅니다"),
    "run": Text(
        "try your program on the examples or on your own input",
        "예제나 직접 만든 입력으로 프로그램을 실행해 봅니다",
    ),
    "judge": Text(
        "judge programs on the fixed test suite", "정해진 테스트로 프로그램을 채점합니다"
    ),
    "hunt": Text(
        "find the smallest counter-example, and name the mistake",
        "가장 작은 반례를 찾고 틀린 원인을 알려 줍니다",
    ),
    "shrink": Text("shrink a counter-example that you have", "가지고 있는 반례를 작게 줄입니다"),
    "replay": Text("watch the simulation step by step", "시뮬레이션을 한 단계씩 봅니다"),
    "solve": Text("print the right answer for an input", "입력에 대한 정답을 출력합니다"),
    "validate": Text("check an input against the limits", "입력이 제한에 맞는지 검사합니다"),
    "generate": Text("print a valid random input", "제한에 맞는 입력을 무작위로 만듭니다"),
    "new": Text("start a problem folder of your own", "나만의 문제 폴더를 만듭니다"),
    "export": Text("write a problem for another judge", "문제를 다른 채점 도구용으로 내보냅니다"),
    "doctor": Text("check which languages work here", "쓸 수 있는 언어를 점검합니다"),
    "completion": Text("print a script for shell completion", "셸 자동 완성 스크립트를 출력합니다"),
}
