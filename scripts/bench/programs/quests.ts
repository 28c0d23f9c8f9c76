// Pipelines that make records on their way.
interface Quest {
  id: number;
  level: number;
  reward: number;
  tags: string[];
}
const TAGS = ["hunt", "gather", "escort", "boss"];
export function run(): number {
  const quests: Quest[] = [];
  for (let id = 0; id < 600; id++)
    quests.push({
      id,
      level: (id * 13) % 60,
      reward: (id * 97) % 500,
      tags: [TAGS[id % 4], TAGS[(id * 3 + 1) % 4]],
    });
  let total = 0;
  for (let level = 10; level < 50; level += 2) {
    const open = quests.filter((quest) => Math.abs(quest.level - level) <= 10);
    const scored = open.map((quest) => ({
      id: quest.id,
      score: quest.reward * (quest.tags.some((tag) => tag === "boss") ? 2 : 1),
    }));
    const best = scored.reduce((top, each) => (each.score > top.score ? each : top));
    total += best.id + open.flatMap((quest) => quest.tags).filter((tag) => tag.length > 4).length;
  }
  return total;
}
