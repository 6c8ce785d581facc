const [[n], ...sand] = require("fs").readFileSync(0, "utf8").trim().split("\n")
  .map((line) => line.split(" ").map(Number));
let mask = [[0, 0, 2, 0, 0], [0, 10, 7, 1, 0], [5, 0, 0, 0, 0], [0, 10, 7, 1, 0], [0, 0, 2, 0, 0]];
const moves = [[0, -1], [1, 0], [0, 1], [-1, 0]];

let [r, c, out] = [n >> 1, n >> 1, 0];
function put(y, x, amount) {
  if (y < 0 || x < 0 || y >= n || x >= n) out += amount;
  else sand[y][x] += amount;
}
for (let leg = 0; leg < 2 * n - 1; leg++) {
  const [dr, dc] = moves[leg % 4];
  for (let k = Math.min((leg >> 1) + 1, n - 1); k > 0; k--) {
    r += dr;
    c += dc;
    const total = sand[r][c];
    let alpha = total;
    mask.forEach((row, i) => row.forEach((percent, j) => {
      const part = Math.floor((total * percent) / 100);
      alpha -= part;
      put(r + i - 2, c + j - 2, part);
    }));
    put(r + dr, c + dc, alpha);
  }
  mask = mask.map((row, i) => row.map((_, j) => mask[4 - j][i]));
}
console.log(out);
