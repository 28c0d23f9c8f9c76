export const ORDER = {
  "reads a variable before a getter behind an interface changes it": `
      let asked = 0; class Well { get depth() { asked++; return 40; } }
      const well: { readonly depth: number } = new Well(); console.log(asked + well.depth, asked);`,
  "computes a case label that only falls into default": `
      let asked = 0; const label = () => ++asked;
      switch (9 as number) { case label(): default: break; } console.log(asked);`,
  "computes a pattern's target before its default": `
      const steps: string[] = [], chest = { gold: 0 }, loot: { gold?: number } = {};
      ({ gold: (steps.push("target"), chest).gold = steps.push("default") } = loot); console.log(steps, chest.gold);`,
  "reads a method before its arguments remove it": `
      const door: any = { knock: (times: number) => "knock".repeat(times) };
      const board = () => { door.knock = undefined; return 2; }; console.log(door.knock(board()));`,
  "reads an object's method early, though a class elsewhere has one of that name": {
    "main.ts": `import "./mill"; const stone = { size: 2, grind(n: number) { return n * this.size; } };
      const swap = () => { stone.grind = () => -1; return 5; }; console.log(stone.grind(swap()));`,
    "mill.ts": "export class Mill { turns = 0; grind(n: number) { return this.turns + n; } }",
  },
  "defines a static field over an inherited setter": `
      let told = 0; class Old { static set limit(n: number) { told = n; } } class Young extends Old { static limit = 4; }
      Young.limit = 5; console.log(told, Young.limit);`,
  "replaces a class's method under a computed key": `
      class Horn { tone = 1; blow(n: number) { return n + this.tone; } }
      const horn = new Horn(), key = ["blow" as const][0]; horn[key] = (n) => n * 10; console.log(horn.blow(3));`,
  "lets a spread or a delete remove an accessor": `
      const over: { n?: number } = { n: 2 }, o = { get n() { return 1; }, ...over };
      const p: { m?: number } = { get m() { return 1; } }; delete p.m; console.log(o.n, p.m, "m" in p);`,
  "computes both arguments before it converts one": `
      const odd = { valueOf() { console.log("converted"); return 1; } };
      console.log(Math.max(odd as any, (console.log("second"), 2)));`,
};

export const VIEWS = {
  "calls an array's method through an interface": `
      const names: string[] = [], sink: { push(name: string): unknown } = names; sink.push("Ann"); console.log(names);`,
  "makes an array of an array-like": `
      const like: ArrayLike<number> = { 0: 7, 1: 8, length: 2 }; console.log(Array.from(like));`,
  "spreads an array into an object": `
      const places = { ...[5, 6] }; console.log(places[0], places[1], Object.keys(places));`,
  "calls toString on any": `console.log(("text" as any).toString(), (4 as any).toString());`,
  "gives a WeakSet no size": `console.log((new WeakSet() as any).size);`,
  "throws for instanceof undefined": `
      try { console.log({} instanceof (undefined as any)); } catch { console.log("threw"); }`,
  "finds an array's indexes and methods with in": `
      const list: object = [1]; console.log("0" in list, "1" in list, "push" in list, "length" in list, [1]["length"]);`,
};
