// A Map as a cache that forgets its oldest entry, behind a closure.
interface Cache {
  fetch(key: number): number;
  misses: () => number;
}

function createCache(room: number, compute: (key: number) => number): Cache {
  const entries = new Map<number, number>();
  let misses = 0;
  return {
    fetch(key: number): number {
      const known = entries.get(key);
      if (known !== undefined) return known;
      misses++;
      if (entries.size >= room) entries.delete(entries.keys().next().value!);
      const made = compute(key);
      entries.set(key, made);
      return made;
    },
    misses: () => misses,
  };
}

export function run(): number {
  const cache = createCache(64, (key) => (key * key) % 1009);
  let total = 0;
  for (let i = 0; i < 30000; i++) total += cache.fetch(i % 10 === 0 ? (i * 7) % 499 : i % 40);
  return total + cache.misses();
}
