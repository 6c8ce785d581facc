const [n, ...heights] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);

function areas(level) {
  const dry = heights.map((h) => h > level);
  let count = 0;
  for (let start = 0; start < n * n; start++) {
    if (!dry[start]) continue;
    count++;
    const stack = [start];
    while (stack.length) {
      const at = stack.pop();
      if (!dry[at]) continue;
      dry[at] = false;
      stack.push(at - n, at + n);
      if (at % n > 0) stack.push(at - 1);
      if (at % n < n - 1) stack.push(at + 1);
    }
  }
  return count;
}

let best = 0;
for (let level = 0; level <= 100; level++) {
  const count = areas(level);
  if (count < best) break;
  best = count;
}
console.log(best);
