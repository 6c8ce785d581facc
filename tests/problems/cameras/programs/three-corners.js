const [[n, m], ...map] = require("fs").readFileSync(0, "utf8").trim().split("\n")
  .map((line) => line.split(" ").map(Number));
const MOVE = { U: [-1, 0], R: [0, 1], D: [1, 0], L: [0, -1] };
const WAYS = [[], ["U", "R", "D", "L"], ["UD", "LR"], ["UR", "RD", "DL"],
  ["URD", "RDL", "DLU", "LUR"], ["URDL"], []];

const cameras = [];
map.forEach((row, r) => row.forEach((v, c) => WAYS[v].length && cameras.push([r, c, v])));

function solve(index, blind) {
  if (index === cameras.length) return blind.filter(Boolean).length;
  const [r, c, type] = cameras[index];
  return Math.min(...WAYS[type].map((way) => {
    const next = blind.slice();
    for (const letter of way) {
      const [dr, dc] = MOVE[letter];
      for (let y = r, x = c; y >= 0 && x >= 0 && y < n && x < m && map[y][x] !== 6; y += dr, x += dc)
        next[y * m + x] = false;
    }
    return solve(index + 1, next);
  }));
}
console.log(solve(0, map.flat().map((v) => v === 0)));
