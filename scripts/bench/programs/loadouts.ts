// Destructuring and spread: options merged over defaults, and rest parameters.
interface Options {
  speed: number;
  power: number;
  range: number;
}
const DEFAULTS: Options = { speed: 1, power: 2, range: 3 };
function sum(...values: number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
function split(value: number): [number, number] {
  return [Math.floor(value / 10), value % 10];
}
export function run(): number {
  let total = 0;
  let [a, b] = [1, 2];
  for (let i = 0; i < 8000; i++) {
    const [tens, ones] = split(i);
    const options = { ...DEFAULTS, power: ones };
    const { speed, ...others } = options;
    const pair = [tens, ones];
    const all = [...pair, speed, ...pair];
    [a, b] = [b, (a + b) % 1000];
    total += sum(...all) + sum(others.power, others.range, a);
  }
  return total;
}
