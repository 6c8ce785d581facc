const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const width = Number(lines[0].split(" ")[1]);
const cells = lines.slice(1).join("");
const hole = cells.indexOf("O");

function slide(at, step) {
  while (at !== hole && cells[at + step] !== "#") at += step;
  return at;
}

function solve() {
  let level = [[cells.indexOf("R"), cells.indexOf("B")]];
  const seen = new Set();
  for (let count = 1; count <= 10; count++) {
    const next = [];
    for (const [red, blue] of level) {
      for (const step of [1, -1, width, -width]) {
        const r = slide(red, step);
        const b = slide(blue, step);
        if (b === hole) continue;
        if (r === hole) return count;
        if (seen.has(r * 100 + b)) continue;
        seen.add(r * 100 + b);
        next.push([r, b]);
      }
    }
    level = next;
  }
  return -1;
}

console.log(solve());
