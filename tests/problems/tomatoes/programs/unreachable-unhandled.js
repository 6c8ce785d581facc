const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const box = lines.slice(1).map((line) => line.split(" ").map(Number));
let today = box.flatMap((row, y) => row.flatMap((v, x) => (v === 1 ? [[y, x]] : [])));
let days = 0;
while (true) {
  const tomorrow = [];
  for (const [y, x] of today) {
    for (const [v, u] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]) {
      if (box[v]?.[u] === 0) {
        box[v][u] = 1;
        tomorrow.push([v, u]);
      }
    }
  }
  if (tomorrow.length === 0) break;
  today = tomorrow;
  days++;
}
console.log(days);
