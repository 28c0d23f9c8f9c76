// Sorting numbers, strings and records with comparators.
interface Entry {
  name: string;
  score: number;
  time: number;
}
function makeRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 1103 + 12345) % 65536);
}
export function run(): number {
  const random = makeRandom(3);
  const entries: Entry[] = [];
  for (let i = 0; i < 1500; i++) entries.push({ name: `p${random()}`, score: random() % 100, time: i });
  const ranked = [...entries].sort((a, b) => (a.score !== b.score ? b.score - a.score : a.time - b.time));
  const numbers = entries.map((e) => (e.score * 977 + e.time) % 5000).sort((a, b) => a - b);
  const names = entries.map((e) => e.name).sort();
  let result = 0;
  ranked.forEach((entry, i) => {
    result = (result + entry.time * i + numbers[i] + names[i].length) % 1000003;
  });
  return result;
}
