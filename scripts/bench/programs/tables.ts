// Number tables: a sieve, a knapsack and a binary heap.
function countPrimes(limit: number): number {
  const isPrime = Array.from({ length: limit + 1 }, () => true);
  let count = 0;
  for (let n = 2; n <= limit; n++) {
    if (!isPrime[n]) continue;
    count++;
    for (let multiple = n * n; multiple <= limit; multiple += n) isPrime[multiple] = false;
  }
  return count;
}

function bestLoad(weights: number[], room: number): number {
  const best = Array.from({ length: room + 1 }, () => 0);
  for (const weight of weights)
    for (let left = room; left >= weight; left--)
      best[left] = Math.max(best[left], best[left - weight] + weight + 3);
  return best[room];
}

class Heap {
  private readonly items: number[] = [];

  push(value: number): void {
    const { items } = this;
    items.push(value);
    let at = items.length - 1;
    while (at > 0) {
      const parent = Math.floor((at - 1) / 2);
      if (items[parent] <= items[at]) break;
      [items[parent], items[at]] = [items[at], items[parent]];
      at = parent;
    }
  }

  top(): number {
    return this.items[0];
  }
}

export function run(): number {
  const heap = new Heap();
  for (let i = 0; i < 8000; i++) heap.push(((i * 7919) % 10007) - i);
  const weights = Array.from({ length: 60 }, (_, i) => ((i * 17) % 40) + 1);
  return countPrimes(40000) + bestLoad(weights, 1000) + heap.top();
}
