// Map and Set: counting, and going through what was counted.
export function run(): number {
  const counts = new Map<string, number>();
  const seen = new Set<number>();
  const names = Array.from({ length: 200 }, (_, i) => `item${i}`);
  let seed = 7;
  const next = (): number => (seed = (seed * 1103 + 12345) % 65536);
  for (let i = 0; i < 30000; i++) {
    const roll = next();
    const name = names[roll % names.length];
    counts.set(name, (counts.get(name) ?? 0) + 1);
    if (seen.has(roll % 977)) seen.delete(roll % 977);
    else seen.add(roll % 977);
  }
  let total = seen.size;
  counts.forEach((count, name) => {
    total += count * name.length;
  });
  for (const value of seen) total += value;
  return total;
}
