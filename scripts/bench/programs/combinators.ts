// Counters, composition and a memoised function.
type Step = (value: number) => number;
function makeCounter(step: number): { next: () => number; reset: () => void } {
  let count = 0;
  return {
    next: () => (count += step),
    reset: () => {
      count = 0;
    },
  };
}
const compose =
  (...steps: Step[]): Step =>
  (value) =>
    steps.reduce((acc, step) => step(acc), value);
const adder =
  (amount: number): Step =>
  (value) =>
    value + amount;
function memoize(compute: Step): Step {
  const cache = new Map<number, number>();
  return (value) => {
    if (cache.has(value)) return cache.get(value)!;
    const result = compute(value);
    cache.set(value, result);
    return result;
  };
}
export function run(): number {
  const counters = [1, 2, 3, 4].map((step) => makeCounter(step));
  const pipeline = compose(
    adder(3),
    (x) => x * 2,
    (x) => x % 1009,
    adder(-1),
  );
  const digits = memoize((n) => {
    let sum = 0;
    while (n > 0) {
      sum += n % 10;
      n = Math.floor(n / 10);
    }
    return sum;
  });
  let result = 0;
  for (let i = 0; i < 15000; i++) {
    const counter = counters[i % counters.length];
    if (i % 101 === 0) counter.reset();
    result = (result + digits(pipeline(counter.next()) + 1) + adder(i)(1)) % 1000003;
  }
  return result;
}
