const [n, l, ...cells] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);

function ok(at) {
  let flat = 1;
  for (let k = 1; k < n; k++) {
    if (at(k) > at(k - 1)) {
      if (flat < l) return false;
      flat = 1;
    } else if (at(k) < at(k - 1)) {
      if (flat < 0) return false;
      flat = 1 - l;
    } else flat++;
  }
  return flat >= 0;
}

let answer = 0;
for (let i = 0; i < n; i++) answer += ok((k) => cells[i * n + k]) + ok((k) => cells[k * n + i]);
console.log(answer);
