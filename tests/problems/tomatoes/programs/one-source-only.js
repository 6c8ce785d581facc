const [m, n, ...box] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const start = box.indexOf(1);
const queue = start < 0 ? [] : [[start, 0]];
let answer = 0;
for (const [at, day] of queue) {
  answer = day;
  const near = [at - m, at + m];
  if (at % m > 0) near.push(at - 1);
  if (at % m < m - 1) near.push(at + 1);
  for (const next of near) {
    if (box[next] === 0) {
      box[next] = 1;
      queue.push([next, day + 1]);
    }
  }
}
console.log(box.includes(0) ? -1 : answer);
