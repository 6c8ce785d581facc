const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).reverse();
const next = () => Number(words.pop());
const n = next();
const apples = new Set();
for (let k = next(); k > 0; k--) {
  const col = next();
  const row = next();
  apples.add(`${row},${col}`);
}
const turns = new Map();
for (let l = next(); l > 0; l--) turns.set(next(), words.pop());

const snake = ["1,1"];
let [r, c, dr, dc] = [1, 1, 0, 1];
let time = 1;
for (; ; time++) {
  r += dr;
  c += dc;
  const head = `${r},${c}`;
  if (r < 1 || c < 1 || r > n || c > n || snake.includes(head)) break;
  if (!apples.delete(head)) snake.shift();
  snake.push(head);
  if (turns.get(time) === "D") [dr, dc] = [dc, -dr];
  if (turns.get(time) === "L") [dr, dc] = [-dc, dr];
}
console.log(time);
