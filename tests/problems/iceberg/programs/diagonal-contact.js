const [[n, m], ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\n")
  .map((line) => line.split(" ").map(Number));
let map = rows;

function erase(copy, r, c) {
  if (!copy[r][c]) return;
  copy[r][c] = 0;
  for (let dr = -1; dr <= 1; dr++) for (let dc = -1; dc <= 1; dc++) erase(copy, r + dr, c + dc);
}

for (let year = 1; ; year++) {
  map = map.map((row, r) => row.map((height, c) => {
    if (height === 0) return 0;
    return Math.max(0, height - !row[c - 1] - !row[c + 1] - !map[r - 1][c] - !map[r + 1][c]);
  }));
  const copy = map.map((row) => [...row]);
  let count = 0;
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < m; c++) {
      if (copy[r][c]) count++;
      erase(copy, r, c);
    }
  }
  if (count !== 1) {
    console.log(count ? year : 0);
    break;
  }
}
