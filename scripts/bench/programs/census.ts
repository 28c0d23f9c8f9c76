// Records as dictionaries, and a generic heap.
class Heap<T> {
  private items: T[] = [];
  constructor(private readonly before: (a: T, b: T) => boolean) {}
  get size(): number {
    return this.items.length;
  }
  push(item: T): void {
    this.items.push(item);
    let at = this.items.length - 1;
    while (at > 0) {
      const parent = Math.floor((at - 1) / 2);
      if (!this.before(this.items[at], this.items[parent])) break;
      [this.items[at], this.items[parent]] = [this.items[parent], this.items[at]];
      at = parent;
    }
  }
  pop(): T | undefined {
    const top = this.items[0];
    const last = this.items.pop();
    if (this.items.length === 0 || last === undefined) return top;
    this.items[0] = last;
    let at = 0;
    for (;;) {
      const left = 2 * at + 1,
        right = left + 1;
      let best = at;
      if (left < this.items.length && this.before(this.items[left], this.items[best])) best = left;
      if (right < this.items.length && this.before(this.items[right], this.items[best])) best = right;
      if (best === at) return top;
      [this.items[at], this.items[best]] = [this.items[best], this.items[at]];
      at = best;
    }
  }
}
const TOWNS = ["henesys", "ellinia", "perion", "kerning", "lith", "sleepywood"];
export function run(): number {
  const heap = new Heap<number>((a, b) => a < b);
  let result = 0;
  for (let round = 0; round < 200; round++) {
    const people: Record<string, number> = {};
    for (let i = 0; i < 40; i++) {
      const town = TOWNS[(i * round) % TOWNS.length];
      people[town] = (people[town] || 0) + i;
    }
    for (const [town, count] of Object.entries(people)) heap.push(count * town.length + round);
    result += Object.keys(people).length + Object.values(people).reduce((a, b) => a + b, 0);
  }
  while (heap.size > 0) result = (result * 3 + heap.pop()!) % 1000003;
  return result;
}
