// A grid in one flat array, and an edit distance.
class Grid {
  readonly cells: number[];
  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.cells = Array.from({ length: width * height }, () => 0);
  }
  inside(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }
  get(x: number, y: number): number {
    return this.cells[y * this.width + x];
  }
  set(x: number, y: number, value: number): void {
    this.cells[y * this.width + x] = value;
  }
}
function blur(grid: Grid): Grid {
  const next = new Grid(grid.width, grid.height);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      let sum = 0,
        count = 0;
      for (let dy = -1; dy <= 1; dy++)
        for (let dx = -1; dx <= 1; dx++)
          if (grid.inside(x + dx, y + dy)) {
            sum += grid.get(x + dx, y + dy);
            count++;
          }
      next.set(x, y, Math.floor(sum / count));
    }
  }
  return next;
}
function distance(a: string, b: string): number {
  const dp: number[][] = [];
  for (let i = 0; i <= a.length; i++) {
    dp[i] = [];
    for (let j = 0; j <= b.length; j++) {
      if (i === 0 || j === 0) dp[i][j] = i + j;
      else
        dp[i][j] = Math.min(
          dp[i - 1][j] + 1,
          dp[i][j - 1] + 1,
          dp[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1),
        );
    }
  }
  return dp[a.length][b.length];
}
export function run(): number {
  let grid = new Grid(30, 30);
  for (let y = 0; y < 30; y++) for (let x = 0; x < 30; x++) grid.set(x, y, (x * 37 + y * 91) % 256);
  for (let pass = 0; pass < 3; pass++) grid = blur(grid);
  return grid.get(15, 15) + distance("necromancer".repeat(10), "grave romance".repeat(9));
}
