const [, start, ...room] = require("fs").readFileSync(0, "utf8").trim().split("\n")
  .map((line) => line.split(" ").map(Number));
const ways = [[-1, 0], [0, 1], [1, 0], [0, -1]];
let [r, c, d] = start;
const cleaned = new Set();
const isDirty = (y, x) => room[y][x] === 0 && !cleaned.has(y * 50 + x);

while (room[r][c] === 0) {
  cleaned.add(r * 50 + c);
  const found = [3, 2, 1, 0]
    .map((turn) => (d + turn) % 4)
    .find((way) => isDirty(r + ways[way][0], c + ways[way][1]));
  d = found ?? (d + 2) % 4;
  const [dr, dc] = ways[d];
  r += dr;
  c += dc;
}
console.log(cleaned.size);
