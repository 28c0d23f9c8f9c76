// Grids: Conway's game of life on arrays of rows.
const SIZE = 40;

function countNeighbours(grid: number[][], x: number, y: number): number {
  let count = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      if (dx === 0 && dy === 0) continue;
      const nx = x + dx;
      const ny = y + dy;
      if (nx >= 0 && nx < SIZE && ny >= 0 && ny < SIZE) count += grid[ny][nx];
    }
  }
  return count;
}

function step(grid: number[][]): number[][] {
  return grid.map((row, y) =>
    row.map((cell, x) => {
      const count = countNeighbours(grid, x, y);
      return count === 3 || (count === 2 && cell === 1) ? 1 : 0;
    }),
  );
}

export function run(): number {
  let grid = Array.from({ length: SIZE }, () => Array.from({ length: SIZE }, () => 0));
  for (let y = 0; y < SIZE; y++) for (let x = 0; x < SIZE; x++) grid[y][x] = (x * x + y * 7) % 5 < 2 ? 1 : 0;
  let total = 0;
  for (let generation = 0; generation < 10; generation++) {
    grid = step(grid);
    for (const row of grid) for (const cell of row) total += cell;
  }
  return total;
}
