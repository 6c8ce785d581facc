const [, start, ...room] = require("fs").readFileSync(0, "utf8").trim().split("\n")
  .map((line) => line.split(" ").map(Number));
const ways = [[-1, 0], [0, 1], [1, 0], [0, -1]];
let [r, c, d] = start;
const cleaned = new Set();
const isDirty = (y, x) => room[y][x] === 0 && !cleaned.has(y * 50 + x);

while (room[r][c] === 0) {
  cleaned.add(r * 50 + c);
  const found = [0, 3, 2, 1]
    .map((turn) => (d + turn) % 4)
    .find((way) => isDirty(r + ways[way][0], c + ways[way][1]));
  if (found !== undefined) d = found;
  const [dr, dc] = ways[found ?? (d + 2) % 4];
  r += dr;
  c += dc;
}
console.log(cleaned.size);
