const [n, m, ...board] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const AIR = 2;
const around = (at) => [at - m, at + m, at - 1, at + 1];
const stack = [0];
while (stack.length) {
  const at = stack.pop();
  if (board[at] !== 0) continue;
  board[at] = AIR;
  stack.push(...around(at));
}
let time = 0;
let melting = [];
while (board.includes(1)) {
  melting = [...board.keys()].filter(
    (at) => board[at] === 1 && around(at).some((near) => board[near] === AIR),
  );
  for (const at of melting) board[at] = AIR;
  time++;
}
console.log(`${time}\n${melting.length}`);
