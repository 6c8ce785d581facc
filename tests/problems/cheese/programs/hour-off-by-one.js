const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const board = lines.slice(1).map((line) => line.split(" ").map(Number));

function melt() {
  const seen = board.map((row) => row.map(() => false));
  const queue = [[0, 0]];
  let count = 0;
  for (const [y, x] of queue) {
    if (seen[y]?.[x] !== false) continue;
    seen[y][x] = true;
    if (board[y][x]) count++;
    else queue.push([y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]);
    board[y][x] = 0;
  }
  return count;
}

const counts = [];
do counts.push(melt());
while (counts.at(-1) > 0);
console.log(counts.length);
console.log(counts.at(-2));
