"""The eight directions in words, for captions. The Korean ones end in their particle."""

from gridjudge.text import Text

TOWARDS = {
    (-1, 0): Text("up", "위로"),
    (-1, 1): Text("up-right", "오른쪽 위로"),
    (0, 1): Text("right", "오른쪽으로"),
    (1, 1): Text("down-right", "오른쪽 아래로"),
    (1, 0): Text("down", "아래로"),
    (1, -1): Text("down-left", "왼쪽 아래로"),
    (0, -1): Text("left", "왼쪽으로"),
    (-1, -1): Text("up-left", "왼쪽 위로"),
}
