// A search through a grid: a queue, tuples, and a Set and a Map with text keys.
type Cell = [x: number, y: number];

const WIDTH = 48;
const WAYS: Cell[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

const keyOf = (x: number, y: number): string => `${x},${y}`;

function distances(walls: boolean[][], start: Cell): Map<string, number> {
  const found = new Map<string, number>([[keyOf(start[0], start[1]), 0]]);
  const queue: Cell[] = [start];
  while (queue.length > 0) {
    const [x, y] = queue.shift()!;
    const distance = found.get(keyOf(x, y))!;
    for (const [dx, dy] of WAYS) {
      const nx = x + dx;
      const ny = y + dy;
      if (nx < 0 || ny < 0 || nx >= WIDTH || ny >= WIDTH || walls[ny][nx]) continue;
      const key = keyOf(nx, ny);
      if (found.has(key)) continue;
      found.set(key, distance + 1);
      queue.push([nx, ny]);
    }
  }
  return found;
}

export function run(): number {
  const walls: boolean[][] = [];
  for (let y = 0; y < WIDTH; y++) {
    walls.push([]);
    for (let x = 0; x < WIDTH; x++) walls[y].push((x * 7 + y * 13) % 11 === 3);
  }
  let total = 0;
  for (let start = 0; start < 2; start++)
    for (const distance of distances(walls, [start, 0]).values()) total += distance;
  return total;
}
