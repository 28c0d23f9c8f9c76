export const CLASSES = {
  "inherits, overrides and initialises in order": `
      abstract class Shape { tag = note("shape"); constructor(protected size: number) { note("built " + this.kind()); } abstract kind(): string; area() { return this.size; } toString() { return this.kind() + this.area(); } }
      class Square extends Shape { side = note("side") + this.size; kind() { return "square"; } override area() { return super.area() ** 2; } }
      class Cube extends Square { constructor(n: number, public unit = "m") { super(n + 1); if (n > 1) return; note(unit); } }
      function note(text: string) { console.log(text); return text; }
      const c = new Cube(2); new Cube(0);
      console.log(\`\${c}\`, c.side, c.unit, c instanceof Shape, new Square(1) instanceof Cube, ({}) instanceof Shape, c instanceof Object, c.constructor.name, typeof Cube, typeof c, Object.keys(c).sort());`,
  "calls getters and setters, also behind an interface": `
      class Heat { protected c = 0; get f() { return this.c * 2; } set f(v) { this.c = v / 2; } get none(): number | undefined { return undefined; } }
      class Loud extends Heat { override get f() { return super.f + 1; } override set f(v) { super.f = v * 10; } plain() { return this.c; } }
      const warm = (h: { f: number }) => { h.f = 4; h.f += 2; h.f++; const { f } = h; return f; };
      let reads = 0; const o = { n: 1, get f() { reads++; return this.n; }, set f(v: number) { this.n = v + 1; } };
      const key = "f" as keyof Heat & "f", h = new Heat(); h[key] = 8;
      console.log(warm(new Heat()), warm(new Loud()), warm({ f: 0 }), warm(o), reads, h[key], h.none, new Loud().plain(), { ...o }.f, Object.keys(o).sort());`,
  "has static and private members": `
      class Ids { static next = 1; static #secret = 7; static readonly first = Ids.take(); static take() { return this.next++; } static get peek() { return this.next; } static set peek(n) { this.next = n; } static { Ids.next += 10; } static reveal() { return Ids.#secret; }
        #n = 1; #twice() { return this.#n * 2; } value() { return this.#twice(); } static owns(o: object) { return #n in o; } }
      class More extends Ids { #n = 5; own() { return this.#n; } static override take() { return super.take() * 100; } }
      Ids.peek += 1; const m = new More();
      console.log(Ids.first, Ids.take(), More.take(), Ids.peek, More.peek, Ids.reveal(), m.value(), m.own(), Object.keys(m).length, Ids.owns(m), Ids.owns({}), [1].map(Ids.reveal));`,
  "lets methods and plain functions stand for each other": `
      interface Greeter { greet(name: string): string } interface Field { greet: (name: string) => string }
      class Polite { prefix = "Dear "; greet(name: string) { return this.prefix + name; } static make() { return new this(); } pure(n: number) { return n + 1; } }
      class Arrow { prefix = "Yo "; greet = (name: string) => this.prefix + name; }
      const greet = (name: string) => "hi " + name;
      const all: Greeter[] = [Polite.make(), new Arrow(), { greet }, { greet(name) { return name; } }];
      const generic = <T extends Field>(g: T, key: "greet") => g.greet("a") + g[key]("b");
      const literal = { prefix: "", greet, pure: (n: number) => n }; const asClass = (p: Polite) => p.greet("c") + p.pure(1);
      const p = new Polite(), { pure } = p;
      console.log(all.map((g) => g.greet("x") + generic(g, "greet")), asClass(literal), asClass(p), pure(1), p.greet.bind(p)("d"), p.greet.call(p, "e"), (p as any).greet("f"), greet.apply(undefined, ["g"]));`,
  "gives an object literal its own this": `
      const counter = { n: 0, add(by = 1) { [1, 2].forEach(() => (this.n += by)); return this; }, read: function () { return this.n; }, toString() { return "n" + this.n; } };
      console.log(counter.add().add(5).read(), \`\${counter}\`);`,
  "treats a class as a value": `
      type Maker = new (n: number) => { n: number };
      const Plain = class { constructor(public n: number) {} };
      const doubled = (Base: Maker) => class extends Base { twice() { return this.n * 2; } };
      const make = (Kind: Maker) => new Kind(3).n;
      console.log(make(Plain), new (doubled(Plain))(4).twice(), Plain.name);`,
  "iterates what has an iterator": `
      class Countdown implements Iterable<number> { constructor(private from: number) {} [Symbol.iterator](): Iterator<number> { let n = this.from; return { next: () => (n > 0 ? { done: false, value: n-- } : { done: true, value: undefined }) }; } }
      const total = (ns: Iterable<number>) => { let sum = 0; for (const n of ns) sum += n; return sum; };
      console.log([...new Countdown(3)], total(new Countdown(4)), total([1, 2]), total(new Set([5])));`,
};
