// Closures: listeners, counters, composition and a memo.
type Listener = (value: number) => void;

function createSignal(): { listen: (listener: Listener) => void; emit: Listener } {
  const listeners: Listener[] = [];
  return {
    listen: (listener) => {
      listeners.push(listener);
    },
    emit: (value) => listeners.forEach((listener) => listener(value)),
  };
}

function memoize(compute: (n: number) => number): (n: number) => number {
  const known = new Map<number, number>();
  return (n) => {
    let value = known.get(n);
    if (value === undefined) {
      value = compute(n);
      known.set(n, value);
    }
    return value;
  };
}

const compose =
  (...steps: ((n: number) => number)[]) =>
  (start: number) =>
    steps.reduce((value, step) => step(value), start);

export function run(): number {
  const signal = createSignal();
  const square = memoize((n) => n * n);
  let total = 0;
  for (let weight = 1; weight <= 8; weight++) {
    const convert = compose(
      (n) => n + weight,
      (n) => n % 100,
      square,
    );
    signal.listen((value) => {
      total += convert(value);
    });
  }
  for (let value = 0; value < 4000; value++) signal.emit(value);
  return total;
}
