const rows = require("fs").readFileSync(0, "utf8").trim().split("\n").slice(1);
const map = rows.map((row) => row.split(" ").map(Number));
let answer = 0;
for (let rain = 0; rain < 100; rain++) {
  const copy = map.map((row) => [...row]);
  const sink = (y, x) => {
    if (!(copy[y]?.[x] > rain)) return 0;
    copy[y][x] = 0;
    for (let dy = -1; dy <= 1; dy++) for (let dx = -1; dx <= 1; dx++) sink(y + dy, x + dx);
    return 1;
  };
  let count = 0;
  map.forEach((row, y) => row.forEach((_, x) => (count += sink(y, x))));
  answer = Math.max(answer, count);
}
console.log(answer);
