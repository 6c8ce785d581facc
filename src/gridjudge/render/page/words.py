"""The page's own words, by the names that `player.html` and the scripts use."""

from gridjudge.engine.explain.trace.summary import ACTUAL, EXPECTED
from gridjudge.render.replay import DIFFERS, RIGHT_RUN
from gridjudge.text import Text

WORDS = {
    "right_run": RIGHT_RUN,
    "differs": DIFFERS,
    "expected": EXPECTED,
    "actual": ACTUAL,
    "step": Text("Step", "단계"),
    "first": Text("First step (Home)", "처음으로 (Home)"),
    "previous": Text("Previous step (←)", "이전 단계 (←)"),
    "play": Text("Play or pause (Space)", "재생, 일시 정지 (Space)"),
    "next": Text("Next step (→)", "다음 단계 (→)"),
    "last": Text("Last step (End)", "끝으로 (End)"),
    "speed": Text("Speed", "재생 속도"),
    "zoom_in": Text("Zoom in (+)", "확대 (+)"),
    "zoom_out": Text("Zoom out (-)", "축소 (-)"),
    "fit": Text("Show the whole grid (0)", "격자 전체 보기 (0)"),
    "theme": Text("Light or dark (T)", "밝게, 어둡게 (T)"),
    "difference": Text("First difference", "처음 달라진 곳"),
    "legend": Text("Legend", "범례"),
    "input": Text("Input", "입력"),
    "place": Text("Row {row}, column {column}", "{row}행 {column}열"),
    "history": Text("History (step: value)", "값의 변화(단계: 값)"),
    "unchanged": Text("Never changes", "끝까지 바뀌지 않습니다"),
    "hint": Text(
        "← → step · Space plays · scroll or pinch to zoom, drag to pan · "
        "point at a cell for its history",
        "← → 단계 이동 · Space 재생 · 휠이나 두 손가락으로 확대, 끌어서 이동 · "
        "칸을 가리키면 값의 변화가 보입니다",
    ),
    "made_by": Text("Made with gridjudge", "gridjudge로 만들었습니다"),
    "too_old": Text(
        "This replay needs JavaScript and a browser from 2023 or later.",
        "JavaScript를 켠 2023년 이후의 브라우저에서 볼 수 있습니다.",
    ),
}
