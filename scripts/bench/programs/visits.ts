// Cells under text keys in a Set and a Map.
export function run(): number {
  const visited = new Set<string>();
  const heat = new Map<string, number>();
  let [x, y, seed] = [0, 0, 1];
  for (let step = 0; step < 10000; step++) {
    seed = (seed * 75 + 74) % 65537;
    if (seed % 2 === 0) x = (x + (seed % 5) + 38) % 40;
    else y = (y + (seed % 7) + 37) % 40;
    const key = `${x},${y}`;
    if (visited.has(key)) heat.set(key, (heat.get(key) || 0) + 1);
    else visited.add(key);
  }
  let hottest = 0;
  for (const count of heat.values()) hottest = Math.max(hottest, count);
  return visited.size * 1000 + heat.size + hottest;
}
