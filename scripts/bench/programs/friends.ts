// A class that keeps a Map of Sets.
class Network {
  private readonly links = new Map<number, Set<number>>();
  link(a: number, b: number): void {
    let known = this.links.get(a);
    if (known === undefined) {
      known = new Set();
      this.links.set(a, known);
    }
    known.add(b);
  }
  unlink(a: number, b: number): boolean {
    return this.links.get(a)?.delete(b) ?? false;
  }
  shared(a: number, b: number): number {
    const mine = this.links.get(a),
      theirs = this.links.get(b);
    if (!mine || !theirs) return 0;
    return [...mine].filter((id) => theirs.has(id)).length;
  }
}
export function run(): number {
  const network = new Network();
  let total = 0;
  for (let i = 0; i < 4000; i++) network.link(i % 200, (i * i + Math.floor(i / 200) * 3) % 61);
  for (let i = 0; i < 1000; i++) if (network.unlink(i % 200, i % 61)) total++;
  for (let i = 0; i < 2000; i++) total += network.shared(i % 200, (i * 13) % 211);
  return total;
}
