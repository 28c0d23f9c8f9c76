/** A declaration that a program gets when it mentions the name. Each may mention only those above it. */
export interface Fixture {
  /** Ways to write it, of which a program picks one. */
  forms: string[];
  /** It touches no variable of the program, so it may stand in another file. */
  isShared?: boolean;
  /** What is printed of it at the end. */
  report?: string;
}

const shared = (...forms: string[]): Fixture => ({ forms, isShared: true });
const local = (report: string | undefined, ...forms: string[]): Fixture => ({ forms, report });

/** Every program may use these. It picks a few of the others, so that those meet each other often. */
export const COMMON = ["note", "a", "b", "bump", "list", "fuel"];

/* A member's name ends in `_`, which becomes the program's number: the compiler looks at the members of a whole build. */
export const FIXTURES: Record<string, Fixture> = {
  note: shared("function note<T>(value: T): T { console.log(value); return value; }"),
  total: shared("let total = 0;"),
  spend: shared("function spend(cost: number): number { total = (total + cost) % 100; return total; }"),
  sum: shared("function sum(...parts: number[]): number { return parts.reduce((s, n) => s + n, 0); }"),
  mix: shared("const mix = (m: number, n = m + 1, ...more: number[]): number => m - n + more.length;"),
  pay: shared(
    "function pay({ cost_, tip_ = 2 }: { cost_: number; tip_?: number }): number { return cost_ - tip_; }",
  ),
  risky: shared(
    "function risky(n: number): number { if (n % 2 === 1) throw new RangeError(`odd ${n}`); return n; }",
    "function risky(n: number): number { if (n > 2) throw n; return n; }",
  ),
  first: shared(
    "function first<T>(items: Iterable<T>, other: T): T { for (const item of items) return item; return other; }",
  ),
  sizeOf: shared(
    "const sizeOf = (sized: { length: number }): number => sized.length;",
    "const sizeOf = <T extends { readonly length: number }>({ length }: T): number => length;",
    "const sizeOf = (like: ArrayLike<unknown>): number => Array.from(like).length + like.length;",
  ),
  Suit: shared("enum Suit { Low, Mid = 2, High = Mid * 2 }", "const enum Suit { Low = 1, Mid, High }"),
  Point: shared("interface Point { u_: number; v_: number; tag_?: string }"),
  Shape: shared("interface Shape { side_: number; grow_(by: number): number }"),
  Square: shared(
    "class Square { side_ = 2; grow_(by: number): number { return (this.side_ = (this.side_ + by) % 50); } }",
    "class Square { constructor(public side_ = 3) {} grow_(by: number): number { this.side_++; return by; } }",
  ),
  Cube: shared(
    "class Cube extends Square { static made_ = 0; id_ = ++Cube.made_; grow_(by: number): number { return super.grow_(by + this.id_) + 1; } }",
  ),
  Saw: shared(
    "class Saw { constructor(private wear_: number) {} use_(by: number): number { return (this.wear_ = (this.wear_ + by) % 9); } }",
  ),
  Gauge: shared(
    `class Gauge { #level = 1; constructor(private readonly touch_: () => void) {}
      get level_(): number { this.touch_(); return this.#level; }
      set level_(next: number) { this.touch_(); this.#level = next % 50; } }`,
  ),
  Countdown: shared(
    `class Countdown { constructor(private left_: number) {}
      [Symbol.iterator]() { return { next: () => ({ done: note(this.left_) <= 0, value: this.left_-- }) }; } }`,
  ),

  a: local("a", "let a = 1;"),
  b: local("b", "let b = -2;", "let b = 5;"),
  fuel: local(undefined, "let fuel = 0;"),
  bump: local(
    undefined,
    "const bump = (): number => ++a;",
    "function bump(): number { a = (a + 3) % 7; return b--; }",
  ),
  word: local("word", 'let word = "ab";'),
  flag: local("flag", "let flag = a > 0;"),
  slot: local("slot", "let slot = (a > 0 ? undefined : 1) as number | undefined;"),
  // Never shorter than two, so that no look-up misses.
  list: local("list", "let list = [3, 1, 2];", "let list: number[] = [4, 0];"),
  queue: local("queue", "const queue: number[] = [5, 6, 7];"),
  grid: local("JSON.stringify(grid)", "const grid = [[1, 2], [3, 4]];"),
  spot: local("spot.u_, spot.v_, spot.tag_", "let spot: Point = { u_: 1, v_: 2 };"),
  home: local("home.u_, home.v_", 'const home: Point = { tag_: "h", u_: 7, v_: 8 };'),
  pose: local("Object.entries({ ...pose }).sort()", "let pose = { p_: 1, q_: 2 };"),
  turned: local(
    undefined,
    "function turned(from: { p_: number; q_: number }) { return { ...from, q_: from.p_ + a++ }; }",
  ),
  broad: local(undefined, "const broad = { hp_: 5, mp_: 6, luck_: 7 };"),
  crew: local(
    "crew.map((each) => Object.entries({ ...each }).map(([key, n]) => key + n).sort())",
    "let crew = [{ hp_: 1, mp_: 2 }, { hp_: 3, mp_: 4 }];",
    "let crew = Array.from({ length: 2 }, (_, hp_) => ({ hp_, mp_: 0 }));",
  ),
  patched: local(
    undefined,
    "function patched(changes: { hp_?: number; mp_?: number } = {}) { return { ...crew[1], ...changes }; }",
  ),
  blend: local(
    undefined,
    "const blend = (m: number, n: number): number => (m > n ? a - m : Math.abs(n) + b) % 9;",
    "function blend(m: number, n: number): number { return n - m + list.length; }",
  ),
  tip: local(
    undefined,
    "function tip(...coins: number[]): number { let t = 0; for (const coin of coins) t += coin % 9; return t; }",
    "function tip(...coins: number[]): number { list[0]++; return coins.length + (coins.pop() ?? 0); }",
  ),
  Purse: local(
    undefined,
    `class Purse { protected coins_ = [1]; get worth_(): number { return this.coins_.length + a; }
      fee_(n: number): number { return n - this.coins_[0]; }
      add_(n: number): number { this.coins_ = [n % 9, b]; return this.worth_; } }`,
  ),
  Vault: local(
    undefined,
    "class Vault extends Purse { get worth_(): number { return b++; } }",
    "class Vault extends Purse { fee_(n: number): number { return super.fee_(n) + a++; } }",
    "class Vault extends Purse {}",
  ),
  purse: local("purse.worth_", "const purse: Purse = new Vault();", "const purse = new Purse();"),
  halves: local(
    undefined,
    "function halves(n: number): [number, number] { if (n > 2) return [a++, bump()]; return [n, b]; }",
  ),
  points: local(
    "points.map((each) => each.u_)",
    "const points: Point[] = [{ u_: 2, v_: 1 }, { u_: 1, v_: 1 }, { u_: 2, v_: 0 }];",
  ),
  tally: local("Object.entries(tally).sort()", "const tally: Record<string, number> = { k: 1 };"),
  gauge: local(
    "gauge.level_",
    "const gauge = new Gauge(() => { a++; });",
    "const gauge: { level_: number } = new Gauge(() => { b += note(a); });",
    "const gauge = { held_: 1, get level_(): number { a++; return this.held_; }, set level_(next: number) { b++; this.held_ = next; } };",
    "const gauge: { level_: number } = { get level_(): number { return note(b++); }, set level_(next: number) { a = note(next); } };",
  ),
  lens: local(
    undefined,
    "const lens = { get items_(): number[] { a++; return list; }, get act_(): (n: number) => number { b++; return (n) => n + a; } };",
  ),
  shape: local(
    "shape.side_",
    "let shape: Shape = new Square();",
    "let shape = new Square();",
    "let shape: Shape = new Cube();",
    "let shape: Shape = { side_: 1, grow_(by: number): number { return (this.side_ += by % 9); } };",
  ),
  tool: local(
    "tool.use_(1)",
    "let tool: { use_(by: number): number } = new Saw(1);",
    'let tool = Object.fromEntries([["use_", (by: number) => by + a++]]) as { use_(by: number): number };',
  ),
  byPlace: local("Object.entries(byPlace)", "const byPlace: Record<number, number> = { 1: 4, 3: 5 };"),
  act: local("act(1)", "let act = (n: number): number => n + a;"),
  later: local("later.map((each) => each())", "const later: (() => number)[] = [];"),
  token: local(undefined, "const token = { id_: 1 };"),
  ledger: local(
    "[...ledger].map(([key, n]) => `${typeof key} ${key} ${n}`)",
    'const ledger = new Map<unknown, number>([[1, 10], ["1", 20]]);',
  ),
  scores: local(
    "[...scores]",
    'const scores = new Map<string, number>([["k", 1], ["a", 2]]);',
    "const scores = new Map<string, number>();",
  ),
  ranks: local("[...ranks.entries()]", "const ranks = new Map<number, string>([[2, 'two'], [0, '']]);"),
  seen: local("[...seen]", "const seen = new Set<number>([2, 1]);", "const seen = new Set(list);"),
  marks: local("marks.size", "const marks = new Map<number, number>();"),
  bag: local("bag.size", "const bag = new Set<unknown>();"),
};
