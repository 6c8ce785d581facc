const [[n, m], ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\n")
  .map((line) => line.trim().split(" ").map(Number));
const height = rows.flat();
const sides = [-m, 1, m, -1];
let ice = [...height.keys()].filter((cell) => height[cell] > 0);

function isWhole() {
  const seen = new Uint8Array(n * m);
  const queue = [ice[0]];
  seen[ice[0]] = 1;
  for (const cell of queue) {
    for (const side of sides) {
      if (height[cell + side] > 0 && !seen[cell + side]) {
        seen[cell + side] = 1;
        queue.push(cell + side);
      }
    }
  }
  return queue.length === ice.length;
}

let year = 0;
while (ice.length > 0 && isWhole()) {
  const losses = ice.map((cell) => sides.filter((side) => height[cell + side] === 0).length);
  ice.forEach((cell, i) => {
    height[cell] = Math.max(0, height[cell] - losses[i]);
  });
  ice = ice.filter((cell) => height[cell] > 0);
  year += 1;
}
console.log(ice.length > 0 ? year : 0);
