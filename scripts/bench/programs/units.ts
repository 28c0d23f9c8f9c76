// Exported classes with virtual methods, an enum and a static counter.
enum Team {
  Red,
  Blue,
}
export abstract class Unit {
  static created = 0;
  readonly id = Unit.created++;
  hp: number;
  constructor(
    readonly team: Team,
    readonly maxHp: number,
  ) {
    this.hp = maxHp;
  }
  isAlive(): boolean {
    return this.hp > 0;
  }
  abstract power(): number;
  takeDamage(amount: number): void {
    this.hp = Math.max(0, this.hp - amount);
  }
  heal(): void {
    this.hp = this.maxHp;
  }
}
export class Knight extends Unit {
  private armor = 2;
  power(): number {
    return 7;
  }
  override takeDamage(amount: number): void {
    super.takeDamage(Math.max(1, amount - this.armor));
  }
}
export class Mage extends Unit {
  private mana = 0;
  power(): number {
    this.mana = (this.mana + 1) % 4;
    return 3 + this.mana * 2;
  }
}
export function run(): number {
  const units: Unit[] = [];
  for (let i = 0; i < 200; i++) units.push(i % 3 !== 0 ? new Knight(i % 2, 40) : new Mage(i % 2, 25));
  let kills = 0;
  for (let turn = 0; turn < 100; turn++) {
    for (let i = 0; i < units.length; i++) {
      const attacker = units[i];
      const target = units[(i * 7 + turn) % units.length];
      if (attacker.team === target.team) continue;
      target.takeDamage(attacker.power());
      if (!target.isAlive()) {
        kills++;
        target.heal();
      }
    }
  }
  return kills;
}
