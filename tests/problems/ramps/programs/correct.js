const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [[, L], ...rows] = lines.map((line) => line.split(" ").map(Number));

function passable(road) {
  const runs = [];
  for (const height of road) {
    if (runs.at(-1)?.height === height) runs.at(-1).cells++;
    else runs.push({ height, cells: 1 });
  }
  return runs.every(({ height, cells }, i) => {
    const rises = [runs[i - 1], runs[i + 1]].filter(Boolean).map((run) => run.height - height);
    return rises.every((rise) => rise <= 1) && rises.filter((rise) => rise > 0).length * L <= cells;
  });
}

const columns = rows.map((_, c) => rows.map((row) => row[c]));
console.log([...rows, ...columns].filter(passable).length);
