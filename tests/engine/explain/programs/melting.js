// Iceberg, melting in place, and printing its grid after each year.
const [[n, m], ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
const sides = (r, c) => [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]];
function pieces() {
  const left = grid.map((row) => [...row]);
  const sink = ([r, c]) => (left[r][c] ? ((left[r][c] = 0), sides(r, c).forEach(sink), 1) : 0);
  return grid.flatMap((row, r) => row.map((_, c) => sink([r, c]))).reduce((a, b) => a + b);
}
let year = 0;
for (; pieces() === 1; year++) {
  for (let r = 1; r < n - 1; r++)
    for (let c = 1; c < m - 1; c++) grid[r][c] = Math.max(0, grid[r][c] - sides(r, c).filter(([y, x]) => !grid[y][x]).length);
  console.error(grid.map((row) => row.join(" ")).join("\n") + "\n");
}
console.log(pieces() ? year : 0);
