// Defaults merged by spread, rest elements and swaps.
interface Options {
  width: number;
  height: number;
  depth: number;
  label: string;
}
const DEFAULTS: Options = { width: 1, height: 2, depth: 3, label: "box" };
function configure(overrides: Partial<Options> = {}): Options {
  return { ...DEFAULTS, ...overrides };
}
function volume({ width, height, depth }: Options): number {
  return width * height * depth;
}
function total(...values: number[]): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}
export function run(): number {
  let result = 0;
  let [a, b] = [0, 1];
  for (let i = 0; i < 4000; i++) {
    const options = configure(i % 2 === 0 ? { width: i % 9 } : { height: i % 4, depth: 2 });
    const grown = { ...options, depth: options.depth + 1 };
    const list = [i, a, b, 4];
    const [first, second, ...rest] = list;
    const joined = [...rest, first, ...list];
    [a, b] = [b, (a + b) % 1000];
    result = (result + volume(grown) + second + total(...joined) + total(a, b)) % 1000003;
  }
  return result;
}
