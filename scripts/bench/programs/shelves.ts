// Counting and grouping with Map and Set, and walking them afterwards.
export function run(): number {
  const names: string[] = [];
  for (let i = 0; i < 200; i++) names.push(`item${i}`);
  let result = 0;
  for (let round = 0; round < 5; round++) {
    const counts = new Map<string, number>();
    const seen = new Set<number>();
    const groups = new Map<number, string[]>();
    for (let i = 0; i < 4000; i++) {
      const name = names[(i * i + round) % names.length];
      counts.set(name, (counts.get(name) ?? 0) + 1);
      seen.add((i * 7) % 500);
      const key = i % 16;
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)!.push(name);
    }
    for (const [name, count] of counts) result += name.length * count;
    for (const value of seen) if (value % 2 === 0) result += 1;
    groups.forEach((list, key) => {
      result += list.length * key;
    });
    result += seen.size + counts.size;
  }
  return result;
}
