// Grouping records, then ranking the groups.
interface Member {
  guild: string;
  level: number;
  skills: number[];
}

export function run(): number {
  const members: Member[] = Array.from({ length: 3000 }, (_, i) => ({
    guild: `g${(i * 31) % 97}`,
    level: (i * 17) % 200,
    skills: [i % 7, i % 11, i % 13],
  }));
  let total = 0;
  for (let least = 0; least < 100; least += 20) {
    const byGuild = new Map<string, Member[]>();
    for (const member of members.filter(({ level }) => level >= least)) {
      const group = byGuild.get(member.guild);
      if (group) group.push(member);
      else byGuild.set(member.guild, [member]);
    }
    const scores = [...byGuild.values()].map((group) => ({
      levels: group.reduce((sum, { level }) => sum + level, 0),
      skills: new Set(group.flatMap(({ skills }) => skills)).size,
    }));
    scores.sort((a, b) => b.levels - a.levels || b.skills - a.skills);
    total += scores.slice(0, 10).reduce((sum, { levels, skills }, rank) => sum + levels * rank + skills, 0);
  }
  return total;
}
