export const KEYS = {
  "keeps an optional key that is set to undefined": `
      const o: {a?: number; b: number} = {b: 1}; o.a = undefined;
      console.log("a" in o, Object.keys(o).sort(), JSON.stringify({a: 5, ...o}), Object.hasOwn(o,"a")); delete o.a;
      console.log("a" in o, Object.keys(o));`,
  "keeps a key that is written out as undefined": `
      const u = (x?: number) => ({ x, y: 1 });
      console.log(Object.keys(u()), Object.entries(u()).map(([k, v]) => k + v), {...{x: 3}, ...u()}.x, JSON.stringify(u()), Object.assign({x: 1}, u()).x); for (const k in u()) console.log(k);`,
  "gives an instance each of its fields": `
      class A { a?: number; b: string | undefined = undefined; c = 1; constructor(public d?: number) {} }
      class B extends A { e?: number } const b = new B();
      console.log(Object.keys(b).sort(), "a" in b, Object.keys(new A()).sort()); delete b.a;
      console.log("a" in b, "a" in new B(), Object.keys({...b}).sort());`,
  "lists the undefined values of a record": `
      const r: Partial<Record<string, number>> = {}; r["k"] = undefined; r.z = 1;
      console.log(Object.keys(r), Object.values(r).filter(v => v !== undefined)); for (const v of Object.values(r)) console.log(v); const {z, ...rest} = r;
      console.log(Object.keys(rest), Object.keys(Object.fromEntries(Object.entries(r))));`,
  "keeps undefined keys apart between copies": `
      const o: Record<string, number | undefined> = { a: 1 }; o.a = undefined; const c = { ...o }; c.b = undefined;
      console.log(Object.keys(c), Object.keys(o), Array.isArray(o), JSON.stringify(o)); const k: string = "z";
      console.log(Object.keys({ [k]: undefined, y: 1 }).sort(), Object.keys({ ...o, w: undefined }));`,
  "keeps the last link of a list": `
      interface N { v: number; next?: N } let h: N | undefined; for (const v of [1, 2]) h = { v, next: h }; const r: number[] = []; for (let n = h; n; n = n.next) r.push(n.v);
      console.log(r, Object.keys(h!.next!).sort());`,
  "knows an emptied object from an array": `
      const one = { a: 1 } as { a?: number }; delete one.a;
      console.log(JSON.stringify(one), Array.isArray(one), JSON.stringify([one]));`,
  "knows an empty object in flatMap and concat": `
      console.log(JSON.stringify([1].flatMap(() => ({}))), JSON.stringify(([] as object[]).concat({})), JSON.stringify([1, 2].flatMap(n => n > 1 ? [] : [{n}])), String({} as unknown));`,
  "takes the runtime's own names as keys": `
      const r: Record<string, unknown> = {}; for (const k of ["__class", "__meta", "__record", "__lookup", "__methods", "__setters", "__x", "__unlisted","__init"]) r[k] = 1;
      console.log(Object.keys(r).sort(), typeof r, r instanceof Error, JSON.stringify({...r}).length, Object.hasOwn(r, "__x"));`,
  "takes the names of Object members as keys": `
      let s = ""; const o = { toString: 1, valueOf: 2, constructor: 3 } as Record<string, number>; for (const k of Object.keys(o).sort()) s += o[k];
      console.log(s, o.constructor);`,
  "counts by number keys": `
      const r: Record<number, number> = {}; for (const n of [3, 1, 3, 1.5, -1]) r[n] = (r[n] || 0) + 1;
      console.log(Object.entries(r).map(([k, v]) => \`\${k}:\${v}\`).sort(), Object.keys(r).map(Number).sort((a, b) => a - b), 3 in r); delete r[3];
      console.log(r[3]);`,
  "lists only the written members of a class": `
      class A { static s = 1; get g() { return 1; } } const a = new A();
      console.log(Object.keys(A).sort(), Object.keys({ ...a }).length, Object.entries(new Error("x")).length);
      class C { __x = 1; _y = 2; }
      console.log(Object.keys(new C()).sort());`,
  "clears a field that a subclass declares": `
      class A { x = 1; constructor() { this.init(); } init() { this.x = 2; } }
      class B extends A { y?: number; z = 0; init() { this.y = 5; this.z = 5; } } const b = new B();
      console.log(b.x, b.y, b.z);`,
  "reads an array through a record type": `
      const arr = [1, 2, 3]; const get = (o: Record<number, number>) => o[0];
      console.log(get(arr));`,
  "reads an ArrayLike of either kind": `
      const al = (a: ArrayLike<number>) => a[0] + a.length;
      console.log(al([1]), al({ 0: 5, length: 1 }));`,
  "narrows a union by its keys": `
      type S = { kind: "a"; n: number } | { kind: "b"; s: string }; const f = (x: S | string | number[]) => typeof x === "string" ? x.length : Array.isArray(x) ? x.length : "n" in x ? x.n : x.s;
      console.log(f("ab"), f([]), f({ kind: "a", n: 0 }), f({ kind: "b", s: "s" }));`,
  "asks Object.prototype.hasOwnProperty": `
      const o = { a: 1 };
      console.log(Object.prototype.hasOwnProperty.call(o, "a"), Object.prototype.hasOwnProperty.call(o, "b"));`,
  "lists the accessors of a literal": `
      const o = { get a() { return 1; }, b: undefined as number | undefined, set c(v: number) {} }; console.log(Object.keys(o).sort(), "c" in o);`,
  "keeps a key through any kind of assignment": `
      const o = { a: 1 } as { a: number; b?: number; c?: string }; o.b ??= undefined; [o.c] = [] as string[]; console.log(Object.keys(o)); const p: { x?: number } = { x: 1 }; const r = (p.x = undefined); console.log(r, "x" in p);`,
};
