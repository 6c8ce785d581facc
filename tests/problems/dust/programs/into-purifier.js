let [[R, C, T], ...room] = require("fs").readFileSync(0, "utf8").trim().split("\n")
  .map((line) => line.split(" ").map(Number));
const top = room.findIndex((row) => row[0] === -1);
const inside = (r, c) => r >= 0 && c >= 0 && r < R && c < C;

function circulate(home, turn) {
  let [r, c, held] = [home, 0, 0];
  for (const [dr, dc] of [[0, 1], [turn, 0], [0, -1], [-turn, 0]]) {
    while (inside(r + dr, c + dc) && !(r + dr === home && c + dc === 0)) {
      r += dr;
      c += dc;
      [room[r][c], held] = [held, room[r][c]];
    }
  }
  room[home][0] = 0;
}

room[top][0] = room[top + 1][0] = 0;
while (T--) {
  const next = room.map((row) => [...row]);
  room.forEach((row, r) => row.forEach((dust, c) => {
    for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (!inside(y, x)) continue;
      next[y][x] += Math.floor(dust / 5);
      next[r][c] -= Math.floor(dust / 5);
    }
  }));
  room = next;
  circulate(top, -1);
  circulate(top + 1, 1);
}
console.log(room.flat().reduce((a, b) => a + b));
