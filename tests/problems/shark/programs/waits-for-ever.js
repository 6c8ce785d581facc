const [n, ...sea] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const shark = { at: sea.indexOf(9), size: 2, eaten: 0 };
const isFood = (fish) => fish > 0 && fish < shark.size;
sea[shark.at] = 0;
let time = 0;
while (sea.some(isFood)) {
  const dist = sea.map(() => Infinity);
  dist[shark.at] = 0;
  const queue = [shark.at];
  for (const at of queue) {
    for (const to of [at - n, at + n, at % n ? at - 1 : -1, (at + 1) % n ? at + 1 : -1]) {
      if (sea[to] <= shark.size && dist[to] === Infinity) {
        dist[to] = dist[at] + 1;
        queue.push(to);
      }
    }
  }
  const [meal] = queue.filter((at) => isFood(sea[at])).sort((a, b) => dist[a] - dist[b] || a - b);
  if (meal === undefined) continue;
  time += dist[meal];
  sea[(shark.at = meal)] = 0;
  if (++shark.eaten === shark.size) Object.assign(shark, { size: shark.size + 1, eaten: 0 });
}
console.log(time);
