export const EXPRESSIONS = {
  "prints numbers without a needless fraction, and with JavaScript's exponents": `
      for (const n of [6 / 2, 0.1 + 0.2, 1 / 3, -0, 1e21, 1e20, 1.5e-7, 0.000001, 2 ** 53, -(2 ** 63), 123456.789, NaN, -Infinity, 1e300])
        console.log(n, "" + n, \`\${n}\`, String(n), n.toString(), [n].join());`,
  "takes 0, NaN and the empty string for false": `
      const values: unknown[] = [0, -0, NaN, "", "0", 1, false, true, [], {}];
      for (const v of values) console.log(v ? "yes" : "no", !v, !!v, Boolean(v), typeof v);
      for (const n of [0, 2, NaN]) console.log(n || "or", n && "and", n ?? "never", n ? 1 : 2);
      for (const s of ["", "a"]) { if (s) console.log("full"); console.log(s || "or", (s && "and") + "!"); }
      const flag = (b?: boolean) => b ?? "unset";
      console.log(flag(false), flag(), [].length ? "some" : "none", values.length > 0 ? false : true);`,
  "keeps the sign of the dividend in a remainder": `
      const ns = [-7, 7, 0, 5.5, -5.5, 3, -3, Infinity];
      for (const a of ns) console.log(ns.map((b) => a % b).join(), a % 3, a % -3, a % 0, (a + 1) % 2);`,
  "does bit operations on 32 bits": `
      const ns = [0, 1, -1, 1.5, -1.5, 31, 33, 2 ** 31, 2 ** 32 + 5, -(2 ** 31), 0xdeadbeef, 1e20, NaN, Infinity];
      for (const a of ns) for (const b of ns) console.log(a & b, a | b, a ^ b, a << b, a >> b, a >>> b, ~a, a | 0, Math.imul(a, b));
      let h = 2166136261; for (const c of [1, 2, 3]) { h ^= c; h = Math.imul(h, 16777619); h ^= h >>> 13; h <<= 1; h |= 4; h >>= 1; }
      console.log(h, h >>> 0, Math.clz32(h));`,
  "evaluates operands from left to right": `
      let x = 1; const bump = () => ++x;
      console.log(x + bump(), x, x++ + x++, x, [x, bump(), x].join(), x * (x = 2) + x);
      function local() { let y = 1; const set = () => (y = 10); y += set(); const z = y - set(); return [y, z, y < set()].join(); }
      const list: number[] = []; const more = () => list.push(7);
      list.push(more()); list.push(list.length, more());
      let i = 0; list[i++] = i++; list[i++] += i; list[bump() - 3] *= bump();
      const order: string[] = []; const at = <T,>(name: string, value: T) => (order.push(name), value);
      at("object", { n: 1 })[at("key", "n" as const)] += at("value", 2);
      at("callee", (a: number, b: number) => a + b)(at("a", 1), at("b", false) ? 1 : at("c", x));
      console.log(local(), list.join(), i, order.join());`,
  "short-circuits operands that need statements": `
      let n = 0; const t = n === 0;
      console.log(!t && n++ > 0, t || n++ > 0, t ? n++ : n--, n);
      let u: number | undefined; u ??= 1; u ??= 2; let s = ""; s ||= "set"; s &&= s + "!";
      const o: Record<string, number[]> = {}; (o.a ??= []).push(1); (o.a ??= []).push(2);
      console.log(u, s, o.a.join());`,
  "stops an optional chain at undefined": `
      interface Link { next?: Link; tags?: string[]; on?: (n: number) => number; off?: boolean }
      class Box { link?: Link; get(n: number) { return n + (this.link ? 1 : 0); } }
      let calls = 0;
      for (const a of [{}, { next: { tags: ["x"], off: false }, on: (n: number) => n * 2 }] as Link[])
        console.log(a.next?.tags?.[0].length, a.next?.next?.off, a.next?.off, a.on?.(++calls), a.next?.tags?.join("-") ?? "none", calls);
      const find = (is: boolean) => (is ? new Box() : undefined);
      find(false)?.get(calls++); find(true)?.get(calls++);
      console.log(find(true)?.get(1), find(false)?.get(1), find(true)?.get?.(2), calls);`,
  "converts mixed operands": `
      const any = (v: any) => v;
      console.log("a" + 1 + 2, 1 + 2 + "a", "x" + true + undefined, "" + [1, [2, 3]], "" + {}, +"12", +"", +"1x", -"3", +true);
      console.log(any(1) + any(2), any("1") + any(2), any("6") * 2, any("10") < any("9"), any("10") < any(9), any(undefined) + 1);`,
  "gives undefined and NaN for what is not there": `
      const ns = [1], names = ["a"], counts: Record<string, number> = {};
      counts.a += 1; counts.b++;
      console.log(ns[3], ns[-1], ns[3] + 1, ns[3] > 0, ns[3] <= 0, names[2] + "!", \`\${names[2]}\`, counts.a, counts.b, "abc"[7], ns[3] ? 1 : 2);`,
  "keeps escapes and Korean in strings": `
      console.log("따옴표 \\" ' \\\\ ]] -- \\t|\\x01\\u00e9\\u{1F480}\\u2028", \`two
      lines \${"해골"}\`, [..."해골💀"].join("/"), "가나".split("").length, "\\0".length);
      const 체력 = 3, 표 = { 이름: "뼈" }; console.log(체력, 표.이름);`,
  "allows names that mLua reserves": `
      const self = 1, method = 2, property = 3, handler = 4, script = 5, end = 6, then = 7, type = 8, string = 9, math = 1, _G = 2, $ = 3, global = 4;
      const o = { self, method, property, handler, script, end, continue: 1, "a-b": 2, static: 3, repeat(nil: number) { return nil; } };
      class C { end(local: number) { return local + this.method; } method = 1; static handler() { return 5; } }
      const { end: until, ...others } = o;
      console.log(o.self + o.method + o.handler + o.continue + o["a-b"], o.repeat(then), new C().end(type), C.handler(), until, others.script, typeof string, Math.floor(math + _G + $ + global));`,
  "calls a method of one binding in the default of the next": `
      const [x = 1, y = x.toFixed(1).charCodeAt(1) || 0] = [2];
      console.log(x, y);`,
  "passes a binding to a rest parameter in the default of the next": `
      function sum(...values: number[]) { return values.reduce((total, value) => total + value, 0); }
      const [x = 1, y = sum(x, x, 3), z = [x].concat(y, 1).length] = [2];
      console.log(x, y, z);`,
  "calls a method of a class with getters": `
      class Purse { private coins = 1; get double() { return this.coins * 2; } add(more: number) { this.coins += more; return this; } }
      class Base { private seen = 0; get count() { return this.seen; } name() { return "base"; } }
      class Child extends Base { override name() { return "child"; } }
      const purse = new Purse(), all = [new Base(), new Child()];
      for (const each of all) console.log(purse.add(2).add(purse.double).double, each.name());`,
  "destructures with defaults, holes and rests": `
      const [a, , b = 9, c = 4, ...tail] = [1, 2, 3] as number[];
      const { p, q: { r = 5 } = {}, ["s" + 1]: s, ...rest } = { p: 1, s1: 2, t: 3 } as { p: number; q?: { r?: number }; [key: string]: unknown };
      let x = 1, y = 2; [x, y] = [y, x + y];
      const o = { list: [1, 2, 3], n: 0 }; [o.list[0], o.list[2]] = [o.list[2], o.list[0]]; ({ x, n: y = 7 } = { x: 8, n: o.n });
      const f = ({ u = 1, v }: { u?: number; v: number }, [w] = [u]) => u + v + w;
      const [first, second] = new Set("aab"); const { length } = "abc"; const { 1: one } = ["z", "o"];
      console.log(a, b, c, tail.length, p, r, s, Object.keys(rest), x, y, o.list, f({ v: 2 }), first, second, length, one);`,
  "spreads arrays, objects and arguments": `
      const a = [1, 2], sum = (x: number, y: number, z = 0) => x + y + z, pair: [number, number] = [3, 4];
      const base = { x: 1, y: 2 }, copy = { w: 0, ...base, y: undefined, ...(a.length > 5 && { z: 1 }), ...(undefined as {} | undefined) };
      console.log([0, ...a, 3, ...a, ...new Set(a), ..."hi"], a === a.slice(), sum(...pair), sum(1, ...pair), Math.max(...a, 0), copy.x, copy.y, copy.w);`,
  "gathers rest parameters, however the function is reached": `
      function count(first: string, ...rest: number[]) { return first + rest.length + rest.join(""); }
      const many = Array.from({ length: 300 }, (_, i) => i % 10);
      const fixed: (a: string, b: number, c: number) => string = count;
      const loose: (...all: number[]) => number = (a, b) => a + b;
      const twice = <A extends unknown[], R>(f: (...args: A) => R) => (...args: A) => [f(...args), f(...args)];
      class Log { constructor(...parts: string[]) { console.log(parts); } add(...ns: number[]) { return ns.length; } }
      class Sub extends Log { n = 1; }
      console.log(count("a"), count("b", 1, 2), count("c", ...many), fixed("d", 1, 2), loose(1, 2), twice(count)("e", 5), new Sub("x", "y").add(...many, 1));`,
  "treats keys as strings": `
      const byNumber: Record<number, string> = { 2: "two", 10: "ten" }; byNumber[1] = "one"; byNumber[6 / 2] = "three";
      for (const key in byNumber) console.log(typeof key, key, byNumber[key], byNumber[+key]);
      const o: Record<string, number> = { b: 1 }; o[5] = 2; delete o.b;
      const any: any = [7, 8]; any[2] = 9; for (const i in any) console.log(i, any[i]);
      console.log(o["5"], 5 in o, "b" in o, 1 in any, 3 in [1], any[0], any.length, o.length, Object.entries(byNumber).join(";"), o.hasOwnProperty(5));`,
  "has enums with their reverse names": `
      enum Color { Red, Green = 5, Blue } const enum Flag { A = 1 << 1, B = A | 1 } enum Word { Hi = "hi" }
      const c: Color = Color.Red;
      console.log(Color.Blue, Color[5], Color[c], Color["Green"], Flag.B, Word.Hi, c ? "t" : "f", Object.values(Word));`,
};
