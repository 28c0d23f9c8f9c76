// Sorting: records by two keys, numbers and names.
interface Player {
  id: number;
  name: string;
  score: number;
}

export function run(): number {
  const players: Player[] = [];
  let seed = 11;
  for (let id = 0; id < 4000; id++) {
    seed = (seed * 16807) % 2147483647;
    players.push({ id, name: `p${seed % 9973}`, score: seed % 500 });
  }
  const ranked = [...players].sort((a, b) => (a.score === b.score ? a.id - b.id : b.score - a.score));
  const scores = players.map((player) => player.score * 3 + player.id).sort((a, b) => a - b);
  const names = players.map((player) => player.name).sort();
  let total = 0;
  ranked.slice(0, 100).forEach((player, rank) => {
    total += player.id * rank + scores[rank * 7] + names[rank * 11].length;
  });
  return total;
}
