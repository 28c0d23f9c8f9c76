// Small value objects, made and dropped in a loop.
class Vec {
  constructor(
    public x: number,
    public y: number,
  ) {}
  add(other: Vec): Vec {
    return new Vec(this.x + other.x, this.y + other.y);
  }
  scale(factor: number): Vec {
    return new Vec(this.x * factor, this.y * factor);
  }
  dot(other: Vec): number {
    return this.x * other.x + this.y * other.y;
  }
}
const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));
function nextSeed(seed: number): number {
  return (seed * 16807) % 2147483647;
}
export function run(): number {
  let seed = 7;
  let position = new Vec(0, 0);
  let total = 0;
  for (let i = 0; i < 10000; i++) {
    seed = nextSeed(seed);
    const step = new Vec((seed % 7) - 3, (seed % 5) - 2);
    position = position.add(step.scale(2));
    total += clamp(Math.abs(position.dot(step)), 5, 500);
  }
  return total;
}
