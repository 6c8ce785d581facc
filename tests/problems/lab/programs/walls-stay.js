const [[n, m], ...lab] = require("fs").readFileSync(0, "utf8").trim().split("\n")
  .map((line) => line.split(" ").map(Number));

function score() {
  const g = lab.map((row) => [...row]);
  const stack = [];
  g.forEach((row, r) => row.forEach((v, c) => v === 2 && stack.push([r, c])));
  while (stack.length) {
    const [r, c] = stack.pop();
    for (const [a, b] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (g[a]?.[b] === 0) {
        g[a][b] = 2;
        stack.push([a, b]);
      }
    }
  }
  return g.flat().filter((v) => v === 0).length;
}

const empty = [];
for (let r = 0; r < n; r++) for (let c = 0; c < m; c++) if (lab[r][c] === 0) empty.push([r, c]);
let best = 0;
for (let i = 0; i < empty.length; i++)
  for (let j = i + 1; j < empty.length; j++)
    for (let k = j + 1; k < empty.length; k++) {
      for (const [r, c] of [empty[i], empty[j], empty[k]]) lab[r][c] = 1;
      best = Math.max(best, score());
    }
console.log(best);
