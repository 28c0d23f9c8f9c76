// Classes: an abstract base, overrides, a switch on an enum and instanceof.
enum Move {
  Strike,
  Guard,
  Heal,
}

abstract class Fighter {
  protected guard = 0;

  constructor(
    public health: number,
    readonly power: number,
  ) {}

  abstract choose(turn: number): Move;

  hurt(amount: number): void {
    this.health -= Math.max(0, amount - this.guard);
    this.guard = 0;
  }

  act(turn: number, other: Fighter): void {
    switch (this.choose(turn)) {
      case Move.Strike:
        other.hurt(other instanceof Knight ? this.power + 1 : this.power);
        break;
      case Move.Guard:
        this.guard += 3;
        break;
      default:
        this.health = Math.min(this.health + 2, 60);
    }
  }
}

class Knight extends Fighter {
  choose(turn: number): Move {
    return turn % 3 === 0 ? Move.Guard : Move.Strike;
  }
}

class Priest extends Fighter {
  choose(turn: number): Move {
    return this.health < 20 && turn % 2 === 0 ? Move.Heal : Move.Strike;
  }
}

export function run(): number {
  let total = 0;
  for (let round = 0; round < 1000; round++) {
    const knight = new Knight(50, 4 + (round % 5));
    const priest = new Priest(45, 3 + (round % 4));
    for (let turn = 0; knight.health > 0 && priest.health > 0; turn++) {
      knight.act(turn, priest);
      priest.act(turn, knight);
      total += turn;
    }
  }
  return total;
}
