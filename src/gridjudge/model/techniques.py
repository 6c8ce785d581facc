"""What a problem lets one practise. `list --technique` takes either name."""

from gridjudge.text import Text

SIMULATION = Text("simulation", "시뮬레이션")
BFS = Text("bfs", "너비 우선 탐색")
COMPONENTS = Text("components", "연결 요소")
BRUTE_FORCE = Text("brute-force", "완전 탐색")
BACKTRACKING = Text("backtracking", "백트래킹")
UNION_FIND = Text("union-find", "분리 집합")
MEMOISATION = Text("memoisation", "메모이제이션")
DIRECTIONS = Text("directions", "방향 전환")
QUEUE = Text("queue", "큐")
SCANNING = Text("scanning", "순차 탐색")
