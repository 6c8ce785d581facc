const [n, ...sea] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let shark = sea.indexOf(9);
let [size, eaten, time] = [2, 0, 0];
while (true) {
  sea[shark] = 0;
  const dist = new Map([[shark, 0]]);
  for (const [at, d] of dist) {
    for (const to of [at - n, at + n, at % n ? at - 1 : -1, (at + 1) % n ? at + 1 : -1]) {
      if (sea[to] <= size && !dist.has(to)) dist.set(to, d + 1);
    }
  }
  const food = [...dist].filter(([at]) => sea[at] > 0).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  if (!food.length) break;
  shark = food[0][0];
  time += food[0][1];
  if (++eaten === size) [size, eaten] = [size + 1, 0];
}
console.log(time);
