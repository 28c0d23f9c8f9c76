// A state machine of classes that hold each other.
class Slot {
  constructor(
    readonly price: number,
    private left: number,
  ) {}
  take(): boolean {
    if (this.left === 0) return false;
    this.left--;
    return true;
  }
  refill(count: number): void {
    this.left += count;
  }
}
class Machine {
  private credit = 0;
  private earned = 0;
  private readonly slots: Slot[] = [];
  addSlot(slot: Slot): this {
    this.slots.push(slot);
    return this;
  }
  insert(coin: number): void {
    this.credit += coin;
  }
  buy(index: number): string {
    const slot = this.slots[index];
    if (this.credit < slot.price) return "poor";
    if (!slot.take()) {
      slot.refill(3);
      return "empty";
    }
    this.credit -= slot.price;
    this.earned += slot.price;
    return "sold";
  }
  takings(): number {
    return this.earned;
  }
}
export function run(): number {
  const machine = new Machine();
  for (let i = 0; i < 8; i++) machine.addSlot(new Slot(10 + i * 3, 5));
  let refused = 0;
  for (let i = 0; i < 20000; i++) {
    machine.insert((i * 7) % 30);
    if (machine.buy(i % 8) !== "sold") refused++;
  }
  return machine.takings() + refused;
}
