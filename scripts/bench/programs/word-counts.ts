// Map and Set: counting, grouping and membership.
const SYLLABLES = ["ka", "ri", "mo", "zu", "ne", "sha", "to", "lin"];

export function run(): number {
  const words: string[] = [];
  for (const a of SYLLABLES) for (const b of SYLLABLES) for (const c of SYLLABLES) words.push(a + b + c);
  const counts = new Map<string, number>();
  const seen = new Set<number>();
  let seed = 7;
  let total = 0;
  for (let i = 0; i < 80000; i++) {
    seed = (seed * 16807) % 2147483647;
    const word = words[seed % words.length];
    counts.set(word, (counts.get(word) ?? 0) + 1);
    const ticket = seed % 5000;
    if (seen.has(ticket)) total++;
    else seen.add(ticket);
  }
  const byCount = new Map<number, string[]>();
  for (const [word, count] of counts) {
    if (!byCount.has(count)) byCount.set(count, []);
    byCount.get(count)!.push(word);
  }
  byCount.forEach((group, count) => {
    total += group.length * group.length * count;
  });
  return total + counts.size + seen.size;
}
