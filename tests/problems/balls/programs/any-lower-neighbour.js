const [R, C, ...board] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const dr = [-1, -1, 0, 1, 1, 1, 0, -1], dc = [0, 1, 1, 1, 0, -1, -1, -1];
const memo = new Map();

function destination(r, c) {
  const id = r * C + c;
  if (memo.has(id)) return memo.get(id);
  let result = id;
  for (let d = 0; d < 8; d++) {
    const nr = r + dr[d], nc = c + dc[d];
    if (nr >= 0 && nr < R && nc >= 0 && nc < C && board[nr * C + nc] < board[id]) {
      result = destination(nr, nc);
      break;
    }
  }
  memo.set(id, result);
  return result;
}

const count = board.map(() => 0);
for (let r = 0; r < R; r++) for (let c = 0; c < C; c++) count[destination(r, c)]++;
for (let r = 0; r < R; r++) console.log(count.slice(r * C, (r + 1) * C).join(" "));
