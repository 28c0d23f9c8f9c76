// Prefix sums of a grid, which is then turned.
const SIZE = 60;
function rotate(grid: number[][]): number[][] {
  const turned: number[][] = [];
  for (let x = 0; x < SIZE; x++) {
    turned.push([]);
    for (let y = SIZE - 1; y >= 0; y--) turned[x].push(grid[y][x]);
  }
  return turned;
}
function bestSquare(grid: number[][], side: number): number {
  const sums = Array.from({ length: SIZE + 1 }, () => Array.from({ length: SIZE + 1 }, () => 0));
  let best = 0;
  for (let y = 1; y <= SIZE; y++) {
    for (let x = 1; x <= SIZE; x++) {
      sums[y][x] = grid[y - 1][x - 1] + sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
      if (y >= side && x >= side)
        best = Math.max(best, sums[y][x] - sums[y - side][x] - sums[y][x - side] + sums[y - side][x - side]);
    }
  }
  return best;
}
export function run(): number {
  let grid = Array.from({ length: SIZE }, (_, y) =>
    Array.from({ length: SIZE }, (_, x) => (x * x + y * 11) % 17),
  );
  let total = 0;
  for (let side = 2; side < 6; side++) {
    total += bestSquare(grid, side);
    grid = rotate(grid);
  }
  return total;
}
