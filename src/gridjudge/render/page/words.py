"""The page's own words, by the names that `player.html` and the scripts use."""

from gridjudge.engine.explain.trace.summary import ACTUAL, EXPECTED
from gridjudge.render.replay import DIFFERS, RIGHT_RUN
from gridjudge.text import Text

WORDS = {
    "right_run": RIGHT_RUN,
    "your_run": Text("Your run", "내 프로그램"),
    "differs": DIFFERS,
    "expected": EXPECTED,
    "actual": ACTUAL,
    "step": Text("Step", "단계"),
    "first": Text("First step", "처음으로"),
    "previous": Text("Previous step (←)", "이전 단계 (←)"),
    "play": Text("Play or pause", "재생, 일시 정지"),
    "next": Text("Next step (→)", "다음 단계 (→)"),
    "last": Text("Last step", "끝으로"),
    "speed": Text("Speed", "재생 속도"),
    "zoom_in": Text("Zoom in (+)", "확대 (+)"),
    "zoom_out": Text("Zoom out (-)", "축소 (-)"),
    "fit": Text("Show the whole grid (0)", "격자 전체 보기 (0)"),
    "theme": Text("Light or dark (T)", "밝게, 어둡게 (T)"),
    "difference": Text("First difference", "처음 달라진 곳"),
    "legend": Text("Legend", "범례"),
    "input": Text("Input", "입력"),
    "copy": Text("Copy", "복사"),
    "save": Text("Save", "저장"),
    "copied": Text("Copied the whole input.", "입력 전체를 복사했습니다."),
    "not_copied": Text(
        "The browser refused to copy. Save it instead.",
        "브라우저가 복사를 막았습니다. 대신 파일로 저장하세요.",
    ),
    "place": Text("Row {row}, column {column}", "{row}행 {column}열"),
    "history": Text("History (step: value)", "값의 변화(단계: 값)"),
    "unchanged": Text("Never changes", "끝까지 바뀌지 않습니다"),
    "unchanged_here": Text("No change in the steps shown", "보이는 단계에서는 그대로입니다"),
    "earlier": Text("… {count} earlier", "… 앞에 {count}개"),
    "later": Text("{count} later …", "뒤에 {count}개 …"),
    "only_steps": Text(
        "Only steps {first}–{last} are on this page.",
        "이 페이지에는 {first}–{last}단계만 있습니다.",
    ),
    "steps_left_out": Text(
        "Steps are left out, so changes may be missing.",
        "생략된 단계가 있어 빠진 변화가 있을 수 있습니다.",
    ),
    "grids_missing": Text(
        "Your grid is not known at every step.", "내 격자를 알 수 없는 단계가 있습니다."
    ),
    "pointer_hint": Text(
        "Scroll or pinch to zoom, drag to pan · point at a cell or tap it for its history",
        "휠이나 두 손가락으로 확대, 끌어서 이동 · 칸을 가리키거나 누르면 값의 변화가 보입니다",
    ),
    "key_hint": Text(
        "← → step · after a click or Tab to the grid: Space plays, Home End PgUp PgDn jump, "
        "Shift + arrows pick a cell",
        "← → 단계 이동 · 격자를 클릭하거나 Tab으로 고른 뒤: Space 재생, "
        "Home End PgUp PgDn 건너뛰기, Shift + 방향키로 칸 선택",
    ),
    "made_by": Text("Made with gridjudge", "gridjudge로 만들었습니다"),
    "too_old": Text(
        "This replay needs JavaScript and a browser from 2023 or later.",
        "JavaScript를 켠 2023년 이후의 브라우저에서 볼 수 있습니다.",
    ),
}
