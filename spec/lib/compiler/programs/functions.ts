export const FUNCTIONS = {
  "passes any number of rest arguments to a function value": `
      const sum = (...n: number[]) => n.length + ":" + n.join(""); let f = sum; f = f;
      console.log(f(1,2,3,4,5,6,7,8), f(1,2,3,4,5,6,7,8,9), f(...Array.from({length: 50}, (_, i) => i))); const o = { g(a: string, ...r: number[]) { return a + r.length; } }; const h: (a: string, ...r: number[]) => string = o.g;
      console.log(h("x",1,2,3,4,5,6,7,8,9,10,11), sum.apply(undefined, [1,2,3,4,5,6,7,8,9,10]));`,
  "passes them to a method behind an interface": `
      interface I { m(...n: number[]): number }
      class C implements I { k = 1; m(...n: number[]) { return n.length + this.k; } } const i: I = new C();
      console.log(i.m(1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20), i.m(1,2,3,4,5), i.m());`,
  "forwards rest arguments": `
      class Em { private h: Record<string, ((...a: any[]) => void)[]> = {}; on(e: string, f: (...a: any[]) => void) { (this.h[e] ||= []).push(f); } emit(e: string, ...a: any[]) { this.h[e]?.forEach(f => f(...a)); } } const e = new Em(); e.on("x", (a, b) => console.log(a, b)); e.emit("x", 1, "b"); e.emit("x"); e.emit("y");`,
  "gives closures in a for header the variables of their round": `
      const fs: (() => number)[] = []; for (let i = 0, g = () => i; i < 3; i++) fs.push(g); for (let i = 0; fs.push(() => i), i < 2; i++) {} for (let i = 0; i < 2; fs.push(() => i), i++) {}
      console.log(fs.map(f => f()));`,
  "reads a method as the same function each time": `
      class A { f(n: number) { return n; } } const a = new A(), s = new Set([a.f]); const g = a.f;
      console.log(s.has(a.f), s.has(new A().f), g === a.f, g(2), a.f.bind(a) === a.f.bind(a), typeof a.f);`,
  "calls a method that was bound or replaced": `
      class T { n = 0; constructor() { this.add = this.add.bind(this); } add(k: number) { return this.n += k; } twice() { return this.add(2); } } const t = new T();
      console.log([1].map(t.add), t.add(5), t.twice()); t.add = (k) => -k;
      console.log(t.add(3));`,
  "binds leading arguments": `
      const add = (a: number, b: number) => a + b;
      console.log(add.bind(undefined, 1)(2));`,
  "binds a method of a Set": `
      const s = new Set([1]);
      console.log([1, 2].filter(s.has.bind(s)));`,
  "takes functions out of Math": `
      const { floor, max } = Math;
      console.log(floor(1.5), max(1, 2));`,
  "applies a function of Math": `
      console.log(Math.max.apply(undefined, [1, 5]));`,
  "knows the class that new was given": `
      class E1 extends Error { constructor(m: string, public code = 1) { super(m); this.name = new.target.name; } } try { throw new E1("x"); } catch (e) { console.log((e as E1).name); }`,
  "constructs through this.constructor": `
      class V { constructor(public x: number) {} toString() { return \`V\${this.x}\`; } toJSON() { return [this.x]; } clone() { return new (this.constructor as typeof V)(this.x); } }
      console.log(\`\${new V(1)}\`, [new V(2)] + "", JSON.stringify({ v: new V(3) }), new V(4).clone().x, Object.assign(new V(1), { x: 9 }).toString());`,
  "subclasses errors": `
      class E1 extends Error { name = "E1"; }
      class E2 extends E1 { constructor() { super("two"); this.name = this.constructor.name; } } for (const e of [new E1("a"), new E2()]) try { throw e; } catch (x: any) { console.log(x.message, x.name, String(x), x instanceof E1, x instanceof TypeError, x.toString()); } try { [].reduce((a) => a); } catch (e) { console.log(e instanceof TypeError); } try { "a".repeat(-1); } catch (e) { console.log((e as Error).name); }`,
  "has ReferenceError": `
      try { throw new ReferenceError("r"); } catch (e) { console.log(String(e)); }`,
  "goes on after ?. from false and 0": `
      const b = false as boolean | undefined;
      console.log(b?.toString(), b ?? 1, (0 as number | undefined)?.toFixed(1), ("" as string | undefined)?.length, typeof b?.valueOf());`,
  "passes undefined before a spread, and last after one": `
      function f(a?: number, b?: number, c?: number) { console.log(a, b, c); } const t: [number] = [1]; f(undefined, ...t); f(...t, 2, undefined); [f][0](undefined, ...t, 3);`,
  "passes undefined among many arguments": `
      const f = [(a?: number, b?: number, c?: number, d?: number, e?: number, f?: number, g?: number, h?: number, i?: number, j?: number) => \`\${a}\${i}\${j}\`][0]; console.log(f(1,undefined,3,undefined,undefined,6,undefined,undefined,9,undefined), f(undefined,undefined,undefined,undefined,undefined,undefined,undefined,undefined,undefined,1));`,
  "hands a long rest on to a parent class": `
      class A { r: number[]; constructor(...r: number[]) { this.r = r; } } class B extends A {} const K = [B][0]; console.log(new B(1,2,3,4,5,6,7,8,9,10,11).r.length, new K(1,2,3,4,5,6,7,8,9,10,11).r.length, new B().r.length);`,
};
