let [n, m, ...map] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const around = (i) => [i - 1, i + 1, i - m, i + m];

function countPieces() {
  const left = map.slice();
  let count = 0;
  for (let i = 0; i < n * m; i++) {
    if (!left[i]) continue;
    count++;
    for (const stack = [i]; stack.length; ) {
      const cell = stack.pop();
      if (left[cell]) stack.push(...around(cell));
      left[cell] = 0;
    }
  }
  return count;
}

let year = 0;
while (countPieces() === 1) {
  map = map.map((h, i) => h && Math.max(0, h - around(i).filter((j) => !map[j]).length));
  year++;
}
console.log(year);
