// Objects: interfaces, getters, records and a Map kept in a field.
interface Discount {
  apply(price: number): number;
}

class Percent implements Discount {
  constructor(private readonly share: number) {}

  apply(price: number): number {
    return price - Math.floor((price * this.share) / 100);
  }
}

class Flat implements Discount {
  constructor(private readonly amount: number) {}

  apply(price: number): number {
    return Math.max(1, price - this.amount);
  }
}

class Basket {
  private readonly counts = new Map<string, number>();
  private spent = 0;
  private bought = 0;

  get average(): number {
    return this.bought === 0 ? 0 : Math.round(this.spent / this.bought);
  }

  buy(name: string, price: number): void {
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
    this.spent += price;
    this.bought++;
  }

  countOf(name: string): number {
    return this.counts.get(name) || 0;
  }
}

const PRICES: Record<string, number> = {
  sword: 120,
  shield: 80,
  potion: 15,
  scroll: 40,
  ring: 300,
  boots: 55,
};

export function run(): number {
  const discounts: Discount[] = [new Percent(10), new Flat(20), new Percent(25)];
  let total = 0;
  for (let day = 0; day < 300; day++) {
    const basket = new Basket();
    const takings: Record<string, number> = {};
    for (const [name, price] of Object.entries(PRICES)) {
      for (let visit = 0; visit < 8; visit++) {
        const paid = discounts[(day + visit) % discounts.length].apply(price);
        basket.buy(name, paid);
        takings[name] = (takings[name] ?? 0) + paid;
      }
    }
    for (const name of Object.keys(takings)) total += takings[name] + basket.countOf(name);
    total += basket.average;
  }
  return total;
}
