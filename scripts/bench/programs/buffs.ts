// Exported functions that copy and take apart their arguments.
export interface Stats {
  attack: number;
  defense: number;
  speed: number;
}
export function buffed(stats: Stats, amount: number): Stats {
  return { ...stats, attack: stats.attack + amount };
}
export function bounds(values: number[]): { low: number; high: number } {
  return { low: Math.min(...values), high: Math.max(...values) };
}
export function run(): number {
  let stats: Stats = { attack: 1, defense: 2, speed: 3 };
  let recent = [1, 2, 3];
  let total = 0;
  for (let i = 0; i < 5000; i++) {
    stats = buffed(stats, i % 3);
    const { attack, defense, speed } = stats;
    const [, ...kept] = recent;
    recent = [...kept, attack % 50];
    const { low, high } = bounds(recent);
    total += high - low + defense * speed;
  }
  return total;
}
