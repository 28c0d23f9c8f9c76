const WORD = 0xffffffff;

/** A seeded stream (Mulberry32) that is the same on native Lua and the embedded VM. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = math.floor(seed) & WORD;
  }

  word(): number {
    this.state = (this.state + 0x6d2b79f5) & WORD;
    let mixed = ((this.state ^ (this.state >>> 15)) * (this.state | 1)) & WORD;
    mixed ^= (mixed + (mixed ^ (mixed >>> 7)) * (mixed | 61)) & WORD;
    return mixed ^ (mixed >>> 14);
  }

  fraction(): number {
    return this.word() / (WORD + 1);
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + (((this.word() << 31) ^ this.word()) % (most - least + 1));
  }

  chance(probability: number): boolean {
    return probability > 0 && this.fraction() < probability;
  }

  shuffle<T>(items: T[]): T[] {
    for (const last of $range(items.length - 1, 1, -1)) {
      const other = this.between(0, last);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }

  /** 32 hexadecimal digits. */
  guid(): string {
    return string.format("%08x%08x%08x%08x", this.word(), this.word(), this.word(), this.word());
  }

  uuid(): string {
    return string.gsub(this.guid(), "^(........)(....)(....)(....)", "%1-%2-%3-%4-")[0];
  }

  fork(): Random {
    return new Random(this.word());
  }
}
