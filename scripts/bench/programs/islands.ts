// Flood fill and dynamic programming on nested arrays.
const DIRECTIONS: [number, number][] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
function makeGrid(rows: number, cols: number): number[][] {
  const grid: number[][] = [];
  for (let r = 0; r < rows; r++) {
    const row: number[] = [];
    for (let c = 0; c < cols; c++) row.push((r * r * 3 + c * 7 + r * c) % 10);
    grid.push(row);
  }
  return grid;
}
function countIslands(grid: number[][]): number {
  const rows = grid.length,
    cols = grid[0].length;
  const visited = grid.map((row) => row.map(() => false));
  let islands = 0;
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      if (visited[r][c] || grid[r][c] < 4) continue;
      islands++;
      const queue: [number, number][] = [[r, c]];
      visited[r][c] = true;
      while (queue.length > 0) {
        const [y, x] = queue.shift()!;
        for (const [dy, dx] of DIRECTIONS) {
          const ny = y + dy,
            nx = x + dx;
          if (ny < 0 || nx < 0 || ny >= rows || nx >= cols || visited[ny][nx] || grid[ny][nx] < 4) continue;
          visited[ny][nx] = true;
          queue.push([ny, nx]);
        }
      }
    }
  }
  return islands;
}
function cheapest(grid: number[][]): number {
  const cost: number[][] = Array.from({ length: grid.length }, () =>
    Array.from({ length: grid[0].length }, () => 0),
  );
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0; c < grid[r].length; c++) {
      if (r === 0 && c === 0) cost[r][c] = grid[r][c];
      else
        cost[r][c] =
          grid[r][c] + Math.min(r > 0 ? cost[r - 1][c] : Infinity, c > 0 ? cost[r][c - 1] : Infinity);
    }
  }
  return cost[grid.length - 1][grid[0].length - 1];
}
export function run(): number {
  const grid = makeGrid(90, 90);
  return countIslands(grid) * 1000 + cheapest(grid);
}
