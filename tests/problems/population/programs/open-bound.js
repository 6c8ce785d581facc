const [n, L, R, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let days = 0;
for (;;) {
  const parent = a.map((_, i) => i);
  const find = (i) => (parent[i] === i ? i : (parent[i] = find(parent[i])));
  let moved = false;
  const tryJoin = (i, j) => {
    const gap = Math.abs(a[i] - a[j]);
    if (L <= gap && gap < R) {
      parent[find(i)] = find(j);
      moved = true;
    }
  };
  for (let i = 0; i < n * n; i++) {
    if (i % n) tryJoin(i, i - 1);
    if (i >= n) tryJoin(i, i - n);
  }
  if (!moved) break;
  const sum = a.map(() => 0), size = a.map(() => 0);
  a.forEach((people, i) => {
    sum[find(i)] += people;
    size[find(i)]++;
  });
  a.forEach((_, i) => (a[i] = Math.floor(sum[find(i)] / size[find(i)])));
  days++;
}
console.log(days);
