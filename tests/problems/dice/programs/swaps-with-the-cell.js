const rows = require("fs").readFileSync(0, "utf8").trim().split("\n")
  .map((line) => line.split(" ").map(Number));
let [n, m, r, c] = rows.shift();
const commands = rows.pop();
const moves = { 1: [0, 1], 2: [0, -1], 3: [-1, 0], 4: [1, 0] };
// Faces: top, north, east, west, south, bottom.
const rolls = {
  1: [3, 1, 0, 5, 4, 2],
  2: [2, 1, 5, 0, 4, 3],
  3: [4, 0, 2, 3, 5, 1],
  4: [1, 5, 2, 3, 0, 4],
};
let die = [0, 0, 0, 0, 0, 0];
const out = [];

for (const command of commands) {
  const [dr, dc] = moves[command];
  if (r + dr < 0 || r + dr >= n || c + dc < 0 || c + dc >= m) continue;
  die = rolls[command].map((face) => die[face]);
  r += dr;
  c += dc;
  if (rows[r][c] === 0) [die[5], rows[r][c]] = [0, die[5]];
  else [die[5], rows[r][c]] = [rows[r][c], 0];
  out.push(die[0]);
}
console.log(out.join("\n"));
