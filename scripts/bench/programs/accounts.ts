// Classes with inheritance, getters and private state.
abstract class Account {
  protected balance = 0;
  private readonly history: number[] = [];
  constructor(
    readonly id: number,
    readonly owner: string,
  ) {}
  get total(): number {
    return this.balance;
  }
  deposit(amount: number): void {
    this.balance += amount;
    this.history.push(amount);
  }
  withdraw(amount: number): boolean {
    if (amount + this.fee(amount) > this.balance) return false;
    this.balance -= amount + this.fee(amount);
    this.history.push(-amount);
    return true;
  }
  get moves(): number {
    return this.history.length;
  }
  abstract fee(amount: number): number;
}
class Savings extends Account {
  constructor(
    id: number,
    owner: string,
    private rate: number,
  ) {
    super(id, owner);
  }
  fee(): number {
    return 2;
  }
  override deposit(amount: number): void {
    super.deposit(amount + Math.floor((amount * this.rate) / 100));
  }
}
class Checking extends Account {
  fee(amount: number): number {
    return amount > 50 ? 1 : 0;
  }
}
export function run(): number {
  const accounts: Account[] = [];
  for (let i = 0; i < 1000; i++)
    accounts.push(i % 3 === 0 ? new Savings(i, "ann", 5) : new Checking(i, "bob"));
  let refused = 0;
  for (let round = 0; round < 20; round++) {
    for (const account of accounts) {
      const amount = (account.id * 7 + round * 13) % 100;
      if (round % 2 === 0) account.deposit(amount);
      else if (!account.withdraw(amount)) refused++;
    }
  }
  return accounts.reduce((sum, a) => sum + a.total + a.moves, refused);
}
