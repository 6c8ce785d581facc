const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [[N, L, R], ...map] = lines.map((line) => line.split(" ").map(Number));

function oneDay() {
  const visited = map.map((row) => row.map(() => false));
  let moved = false;
  for (let i = 0; i < N; i++) {
    for (let j = 0; j < N; j++) {
      if (visited[i][j]) continue;
      visited[i][j] = true;
      const union = [[i, j]];
      let sum = 0;
      for (const [x, y] of union) {
        sum += map[x][y];
        for (const [nx, ny] of [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]) {
          if (visited[nx]?.[ny] !== false) continue;
          const gap = Math.abs(map[nx][ny] - map[x][y]);
          if (gap < L || gap > R) continue;
          visited[nx][ny] = moved = true;
          union.push([nx, ny]);
        }
      }
      for (const [x, y] of union) map[x][y] = Math.round(sum / union.length);
    }
  }
  return moved;
}

let days = 0;
while (oneDay()) days++;
console.log(days);
