// Grids: the edit distance between words.
function distance(a: string, b: string): number {
  const table: number[][] = [];
  for (let i = 0; i <= a.length; i++) {
    table.push(new Array<number>(b.length + 1).fill(0));
    table[i][0] = i;
  }
  for (let j = 0; j <= b.length; j++) table[0][j] = j;
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const cost = a[i - 1] === b[j - 1] ? 0 : 1;
      table[i][j] = Math.min(table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + cost);
    }
  }
  return table[a.length][b.length];
}
const WORDS = "necromancer gravedigger skeleton catacomb churchyard resurrection undertaker apparition".split(
  " ",
);
export function run(): number {
  let total = 0;
  for (let round = 0; round < 4; round++)
    for (const a of WORDS) for (const b of WORDS) total += distance(a, b);
  return total;
}
