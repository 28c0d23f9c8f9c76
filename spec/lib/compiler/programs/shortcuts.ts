/** The edges of each thing that lib/compiler/optimize does. */
export const SHORTCUTS = {
  "runs the callbacks of a pipeline in their order when one has an effect": `
      const a = [1, 2, 3, 4], seen: string[] = []; let limit = 2, calls = 0;
      const note = (text: string) => { seen.push(text); return true; };
      console.log(a.filter((x) => note("f" + x)).map((x) => note("m" + x)).length, seen);
      a.filter((x) => x > limit).forEach((x) => { limit += x; }); console.log(limit);
      const box = { least: 0 };
      console.log(a.filter((x) => x > box.least).reduce((sum, x) => { box.least = 9; return sum + x; }, 0));
      console.log(a.map((x) => x + calls++).find((x) => x > 1), calls, a.map((x) => x + calls).reduce((s, x) => s + x, calls++));
      const b = [1, 2, 3]; b.map((x) => x * 2).forEach((x, i) => { b[2] = 50; console.log(x, i); });
      const m = new Map([[1, 1]]); a.filter((x) => !m.has(x)).forEach((x) => { m.set(x + 1, 0); }); console.log(m.size);
      try { a.map((x) => { if (x === 4) throw new Error("late"); return x; }).some((x) => x === 1); } catch (e) { console.log((e as Error).message); }`,
  "gives each stage of a pipeline its own index and array": `
      const a = [5, 6, 7, 8];
      console.log(a.filter((x) => x > 5).map((x, i) => x * i), a.map((x) => x + 1).map((x, i, all) => x + i + all[0]), a.filter((x) => x % 2).findIndex((x) => x === 7), a.map((x) => -x).findIndex((x) => x === -7));
      console.log(a.filter((_, i) => i > 0).filter((x) => x < 8).length, a.filter((x) => x > 5).flatMap((x) => [x, -x]), a.map((x) => x > 6).filter((x) => !x), a.map((x) => (x > 6 ? x : undefined)).filter((x) => x !== undefined).map((x) => x + 1));
      console.log(Array.from({ length: 2.5 }, (_, i) => i).map((x) => x + 1), Array.from({ length: -1 }, () => 1).length, Array.from({ length: NaN }, () => 1).length);
      function isEven(x: number) { return x % 2 === 0; } const half = (x: number, i: number) => x / 2 + i;
      console.log(a.filter(isEven).map(half), a.every(isEven), a.some(isEven));`,
  "sees what a callback does to its own array": `
      const make = () => [1, 2, 3, 4]; let a = make();
      console.log(a.filter((x) => a.push(x)), a.length); a = make();
      console.log(a.reduce((s, x) => s + x + a.pop()!, 0)); a = make();
      console.log(a.find((x, i) => { a[i] = 0; return x === 2; }), a); a = make();
      console.log(a.findIndex((x) => { a.pop(); return x === undefined; })); a = make();
      console.log(a.every((x) => { a.length = 2; return x < 3; }), a.flatMap((x) => [x, a.pop()!])); a = make();
      console.log(a.map((x) => { a = []; return x; })); a = make();
      console.log(Array.from(a, (x) => (x < 3 ? a.push(9) : x)));`,
  "keeps each round's values for a closure, and returns early": `
      const a = [1, 2, 3]; let k = 1;
      console.log(a.map((x, i) => () => x + i).map((f) => f()), a.reduce<(() => number)[]>((all, x) => [...all, () => all.length + x], []).map((f) => f()));
      const late = a.map(() => k).map((y) => () => y); k = 7; console.log(late[0](), a.map((x) => ++x), a.reduce((s, x) => (s += x), 0));
      a.forEach((x) => { if (x === 1) return; if (x === 2) { console.log("two"); return; } console.log(x); });
      a.forEach((x) => { for (const y of a) if (y === x) return; console.log("never"); });
      console.log(a.map((x) => { if (x < 2) return "low"; else if (x < 3) return "mid"; const t = "high"; return t; }), a.filter((x) => { if (x > 2) return 0; return "y"; }));
      outer: for (const x of a) { for (const y of a) { if (a.some((z) => z === x + y)) continue outer; if (a.every((z) => z < x + y - 2)) break outer; console.log(x, y); } }
      const none = undefined as number[] | undefined; console.log(none?.filter((x) => x).map((x) => x).length, k > 9 && a.some(() => k++), k);`,
  "looks up again what a loop may change, and nothing that it never reaches": `
      const grid = [[1, 2], [3, 4]], box = { list: [1], n: 1 }, alias: { n: number } = box;
      for (let i = 0; i < 2; i++) { b(grid[0][i]); grid.reverse(); } function b(n: number) { box.n += n; }
      let t = 0; for (let i = 0; i < 3; i++) { t += box.n + box.list.length; alias.n++; box.list = [...box.list, i]; }
      for (let i = 0; i < 2; i++) { t += grid[1][0]; grid[i] = [t, t]; } console.log(t);
      function none(rows: number[][], p?: { n: number }) { let s = 0; for (let i = 0; i < 2; i++) if (p) s += p.n + rows[0][i] + rows.length; return s; }
      console.log(none([grid][5]), none(grid, box));
      function mixed(v: number | number[]) { let s = 0; for (let i = 0; i < 2; i++) s += typeof v === "number" ? v : v.length; return s; } console.log(mixed(3), mixed([1]));
      const m = new Map<number, number>(); for (let i = 0; i < 300; i++) { m.set(i, (m.get(i - 1) ?? 0) + 1); m.delete(i - 3); if (i === 200) m.clear(); } console.log([...m]);`,
  "does not look into a value ahead of the test that says what it is": `
      function field(o: { v: number | number[] }) { let s = 0; for (let i = 0; i < 2; i++) s += typeof o.v === "number" ? o.v : o.v.length; return s; }
      function element(rows: (number | number[][])[]) { let s = 0; for (let i = 0; i < 2; i++) if (typeof rows[0] !== "number") s += rows[0][0][i]; return s; }
      function variant(o: { kind: "one"; v: number } | { kind: "many"; v: number[] }) { let s = 0; for (let i = 0; i < 2; i++) s += o.kind === "one" ? o.v : o.v.length; return s; }
      console.log(field({ v: 3 }), field({ v: [1] }), element([4]), element([[[1, 2]]]), variant({ kind: "one", v: 5 }), variant({ kind: "many", v: [1] }));`,
  "counts a stack and a queue that run empty": `
      function run() {
        const stack = [1], queue = [1], flags = [false];
        for (let i = 0; i < 6; i++) {
          console.log(stack.length, stack.pop(), stack.length, queue.length, queue.shift(), queue.length, flags.shift());
          if (i % 3 === 1) { stack.push(i); stack.push(stack.pop()! + stack.length); queue.push(i); queue.push(queue.length); flags.push(false); }
        }
        return stack;
      }
      const shared = run(); for (let i = 0; i < 3; i++) console.log(shared.pop(), shared.length); shared.push(1); console.log(shared);`,
  "writes a formula out with each argument evaluated once and in order": `
      let k = 1; const next = () => ++k, twice = (m: number, n: number) => n + n - m + k, unused = (m: number) => 2, minus = (m: number) => -m;
      class Counter { private n = 0; at(by: number) { return this.n * by; } up() { return ++this.n; } }
      class Base { protected n = 1; size() { return this.n; } } class Heir extends Base { size() { return 7; } }
      const c = new Counter(), all: Base[] = [new Base(), new Heir()];
      for (const each of all) console.log(twice(k, next()), twice(next(), twice(k++, k)), unused(next()), minus(-1), minus(minus(k)), c.at(c.up()), each.size());`,
  "copies every key of an object that came through an array or a field": `
      type P = { x: number; on?: boolean; y?: number }; const wide = { x: 1, z: 9 }, keys = (o: object) => Object.entries(o).map(([k, v]) => k + v).sort().join(" ");
      const a: P[] = [{ x: 1 }]; const sink: { push(p: P): unknown } = a; sink.push(wide); console.log(a.map((p) => keys({ ...p })));
      const b = { all: [{ x: 1 }] }; b.all.forEach((p, i, all) => (all[i] = wide)); console.log(keys({ ...b.all[0] }));
      const c = [{ x: 1 }].reduce((best, p) => (p.x > 0 ? wide : best), { x: 0 }); console.log(keys({ ...c }));
      const d = [{ x: 1 }]; for (const p of d) { const more: { x: number; y?: number } = p; more.y = 2; } console.log(keys({ ...d[0] }), keys({ ...[{ x: 1 }][c.x] }));
      const base: P = { x: 1, on: true, y: 3 }, off: Partial<P> = { on: false }, blank: { y?: number } = { y: undefined }, zero: { y?: number } = { y: 0 };
      console.log(keys({ ...base, ...off }), keys({ ...base, ...blank }), keys({ ...base, ...zero }), keys({ ...base, x: (zero.y = 5), ...zero }));
      function first({ p }: { p: { x: number } } = { p: wide }) { return keys({ ...p }); } console.log(first({ p: { x: 2 } }), first());`,
  "gives a rest parameter an array of its own when the function could tell": `
      const list = [1, 2]; function drain(...all: number[]) { all.pop(); return all; } function peek(...all: number[]) { list[0] = 7; return all[0]; }
      function later(...all: number[]) { return () => all.length; } function count(...all: number[]) { return all.length; }
      const size = later(...list); console.log(drain(...list), peek(...list), list.push(3), size(), count(...list), count(), count(1, ...list));`,
  "reduces from the first element, and refuses an empty array": `
      console.log([5, 6, 7].reduce((s, x, i) => s + x * i), [5, 6, 7].filter((x) => x > 5).reduce((s, x, i) => s + x * i), [false, true].reduce((p, q) => p && q));
      try { [1].filter((x) => x > 1).reduce((s, x) => s + x); } catch (e) { console.log((e as Error).message); }
      console.log([5, 6, 7].filter((x) => x > 5).map((_, i) => () => i).map((f) => f()));`,
  "takes a class's own method only from its own instances": `
      class Base { private id = 1; get size() { return this.id; } } class Left extends Base { side() { return 1; } } class Right extends Base { side() { return 2; } }
      class Point { x = 1; norm() { return this.x; } } class Twin { x = 1; norm() { return -this.x; } }
      const sides: Left[] = [new Left(), new Right()]; let p: Point = new Point();
      for (const each of sides) { console.log(each.side(), each.size, p.norm()); p = new Twin(); }`,
  "joins a long text wherever its loop ends": `
      function list(n: number) { let s = "<"; for (let i = 0; i < n; i++) { if (i % 3) continue; s += i; if (i > 8) break; s += ","; } return s; }
      function risky(i: number) { if (i === 2) throw i; return "x"; }
      function caught() { let s = ""; try { for (let i = 0; i < 300; i++) s += risky(i); } catch { s += "!"; } return s; }
      function inside() { let s = ""; for (let i = 0; i < 300; i++) try { s += risky(i); } catch { s += "!"; } return s.slice(0, 5); }
      function left() { let s = ""; out: for (const _ of [1]) for (let i = 0; i < 300; i++) { s += i; if (i) break out; } return s; }
      console.log(list(300), list(0), caught(), inside(), left());`,
  "reads a letter at any position, and counts past the end": `
      const counts = [0, 0], text = "abc";
      for (const at of [-1, 0, 1.5, 2, 3, NaN, Infinity]) console.log(text[at], text.charAt(at), text.charCodeAt(at), text[at - 1], String.fromCharCode(66 + ((at || 0) & 3)));
      for (const at of [1, 0, 1, 2]) { counts[at]++; counts[at] += 2; } console.log(counts);
      const set = new Set([3, 1, 2]); console.log([...set]); set.delete(3); console.log([...set]); set.add(3); set.delete(2); console.log([...set]);`,
  "lists each object's own keys, whatever was listed before": `
      const all: Record<string, number>[] = [{ a: 1 }, { a: 1, b: 2 }, { a: 1 }, { a: 1, c: 3 }, {}, { a: 1, b: 2 }];
      for (const each of all) { const names = Object.keys(each); console.log(names, Object.values(each)); names.push("z"); }
      type Loose = { x?: number; y?: number }; const one: Loose = { x: undefined }, two: Loose = { x: undefined };
      one.y = undefined; delete two.x; const three: Loose = { x: undefined }; console.log(Object.keys(one), Object.keys(two), Object.keys(three), "x" in two, "y" in three);
      const tally: Record<number, number> = {}, list: Record<number, number> = [5, 6];
      for (const n of [1, 0, 1, 2.5, 9000, 9000]) { tally[n] = (tally[n] ?? 0) + 1; tally[n]++; list[n & 1] += n; } console.log(tally[1], tally[2.5], tally[9000], list[0], list[1]);`,
  "lets a closure from a loop see the Map that a variable holds later": `
      function run() {
        let m = new Map([[1, 1]]); const reads: (() => number | undefined)[] = [];
        for (let i = 0; i < 2; i++) { m.set(i, i + 5); reads.push(() => m.get(i)); }
        m = new Map([[0, 9]]); return reads.map((read) => read() ?? -1);
      }
      console.log(run());`,
  "calls a method that Object.assign has replaced, and takes written values into a formula": `
      class Scale { private by = 2; weigh(n: number) { return n * this.by; } }
      const scale = new Scale(), size = (text: string, at: number) => text.length + (text[at] === "b" ? 1 : 0), has = (p?: { n: number }) => p !== undefined && p.n > 0;
      for (const n of [1, 2]) { console.log(scale.weigh(n), size("abc", n), size("abc", -1), has(undefined), has({ n })); Object.assign(scale, { weigh: (m: number) => -m }); }`,
  "calls a method that was replaced under a computed key": `
      class Lever { private by = 2; pull(n: number) { return n * this.by; } }
      const lever = new Lever(); for (const key of ["pull", "pull"] as const) { console.log(lever.pull(3)); lever[key] = (n) => -n; }`,
  "swaps two elements, and gets nothing from an empty heap": `
      function take<T>(heap: T[]) { const last = heap.length - 1; [heap[0], heap[last]] = [heap[last], heap[0]]; return heap.pop(); }
      const heap = [false, true, true]; console.log(take(heap), take(heap), take(heap), take(heap), heap.length);`,
  "does not take a callback's index for a divisor above zero": `
      console.log([5, 6, 7].map((_, i) => 4 % i), [5, 6].map((_, i) => Math.floor(4 / i)));`,
  "works on the low 32 bits of any number in a loop": `
      for (const n of [0, 1.5, -1.5, 2 ** 31, 2 ** 32 + 5, 2 ** 53, NaN, -Infinity]) console.log((n * 31 + 7) | 0, n >>> 0, n ^ n / 2, n << 3, n >> 1, n & 255);
      console.log(["", "  ", " a b ", "\\t a\\n ", " 해 "].map((text) => "[" + text.trim() + "]"));`,
  "follows an array that changes under its loop": `
      const grow = (list: number[]) => { if (list.length < 5) list.push(0); };
      for (const round of [1, 2]) {
        const a = [1, 2], alias = a, b = [1, 2], c = [1, 2, 3], d = [1], e = [1], holder = { e }; let n = 0;
        for (const x of a) { if (x === 1) alias.push(3); n += x; }
        for (const x of b) { grow(b); n += x + 1; }
        for (const [i, x] of c.entries()) { c.pop(); n += i + x; }
        for (let i = 0; i < d.length; i++) if (i < 3) d[i + 1] = i;
        const more = () => holder.e.length < 3 && holder.e.push(1);
        for (let i = 0; i < e.length; i++) { more(); n++; }
        console.log(round, n, d);
      }
      function both(from: number[], to: number[]) { for (const x of from) if (x > 0) to.push(x - 1); return to; }
      const same = [3]; console.log(both(same, same));
      for (const c of "a해😀") console.log(c);`,
  "keeps NaN, undefined, -0 and mixed keys apart in a Map and a Set": `
      const m = new Map<unknown, unknown>(), keys = [NaN, -0.5 * 0, "0", 1, 4 / 2, 2, false, "NaN", 0.5];
      console.log(m.has(NaN), m.get(undefined));
      for (let i = 0; i < 2; i++) for (const key of keys) m.set(key, i ? undefined : key);
      m.set(undefined, 1); m.forEach((value, key) => console.log(key, value, m.has(key), m.get(key)));
      console.log(m.size, m.delete(NaN), m.delete(NaN), m.has(NaN), m.get(undefined), m.delete(undefined), m.size, 1 / [...new Set([-0.5 * 0])][0]);`,
  "keeps the order of a Map through deletes, also under a loop": `
      const m = new Map<number, number>(); m.set(NaN, -1);
      for (let i = 0; i < 99; i++) m.set(i, i);
      const met: number[] = [], waiting = m.keys(); waiting.next(); waiting.next();
      for (const [key, value] of m) { met.push(value); for (let i = 1; i < 9; i++) m.delete(key + i); if (key < 40) m.set(key + 100, 0); if (key === 18) { m.delete(0); m.set(0, 5); } }
      console.log(met, [...m.keys()], [...m.values()], Array.from(m).join(";"), waiting.next().value, m.get(NaN));
      const s = new Set([1, 2, 3]); for (const x of s) { console.log(x); if (x === 2) { s.clear(); s.add(7); } }
      const ended = s.values(); ended.next(); ended.next(); s.add(8); console.log(ended.next().done, [...s.entries()].join(";"));
      const weak = new WeakSet([m]); console.log(weak.has(m), (weak as any).size, weak instanceof Set, weak.delete(m), weak.has(m));`,
  "answers the same from a Map or a Set that nothing else can reach": `
      const numbers = new Set<number>(), names = new Map<string, number>(), flags = new Map<number, boolean>(), list = ["a"], sizes = [1];
      for (const n of [NaN, NaN, 0, -0.5 * 0, 4 / 2, 2, 0.5]) { if (!numbers.has(n)) console.log(n); numbers.add(n); flags.set(n, false); }
      numbers.add(sizes[3]); names.set(list[5], 1); names.set(list[0], 2); numbers.delete(0.5);
      console.log(numbers.size, numbers.has(sizes[4]), names.get(list[6]), names.get("b"), flags.has(NaN), flags.get(2), flags.get(3));
      const missed = new Map<string, number>(); missed.set("a", sizes[9]); console.log(missed.has("a"));`,
  "computes with whole numbers as with any others": `
      const values = [0, 1, -1, 7, -7, 2.5, -2.5, 2 ** 31, -(2 ** 31) - 1, 2 ** 32 + 5, 1e20, NaN, Infinity];
      for (const a of values) for (const b of values) console.log(a ^ b, a & b, a | b, a << b, a >> b, a >>> b, ~a, a % b === 0, a % 2 === 0, Math.imul(a, b), Math.max(a, b), Math.min(a, 3, b), Math.max(1, a));
      for (let i = -5; i < 5; i++) { const big = i * 1000000007; console.log(i % 3, Math.floor(i / 2), big | 0, big >> 3, big >>> 3, (big << 7) ^ big, big & 255, big & -2, ~big, (big ^ 5) >>> 0, 7 % i || 0); }
      function shrink(n: number): number { return n > -9 ? shrink(n - 4) : n % 4; } let x = 8; const halve = () => { x /= 16; };
      halve(); let y = 3; [y = 1] = [-2.5]; console.log(shrink(6), x | 0, Math.floor(x / 2), y % 2, y << 1);`,
  "reads strings by whole positions, also past their end": `
      const s = "ab.c";
      for (let i = 0; i < 6; i++) console.log(s[i], s.charAt(i), s.charCodeAt(i), s.slice(i), s.slice(i, 3), s.substring(0, i), s.substring(i, 1));
      console.log(s.includes("."), s.includes("%"), s.includes(""), s.startsWith("ab"), s.endsWith("xab.c"), "해a".startsWith("해"), "해".charCodeAt(0), ",a,,".split(","), "".split(",").length);
      console.log([0.5, 1.5, 2.5, 1.005, 0.125, 1e-7].map((n) => n.toFixed(0) + n.toFixed(2)), Number("12."), parseInt("007"), " a b".trim(), "a ".trim() + "|");`,
  "sorts numbers and texts as a stable sort does": `
      const zero = -0.5 * 0;
      console.log([3, 1, 2.5, -Infinity].sort((a, b) => a - b), [3, 1, 2].sort((a, b) => b - a), [0, zero, 1, 0].sort((a, b) => a - b).map((n) => 1 / n), [NaN].sort((a, b) => a - b), ["b", "", "a"].sort());
      for (let n = 0; n < 40; n++) console.log(Array.from({ length: n }, (_, i) => [(i * 7) % 5, i]).sort((a, b) => a[0] - b[0]).join(";"), Array.from({ length: n }, (_, i) => i).reverse());
      const long = Array.from({ length: 450 }, (_, i) => i); console.log(long.slice(3).length, [...long, 1].length, long.splice(2, 300, 1).length, long.unshift(4, 5), long.slice(0, 7));`,
  "calls through an interface what no class defined": `
      interface Bell { toll(times: number): number } class Iron { weight = 3; toll(times: number) { return times * this.weight; } }
      class Hired { constructor(readonly toll: (times: number) => number) {} }
      const bells: Bell[] = [new Iron(), new Hired((n) => -n), Object.fromEntries([["toll", (n: number) => n + 1]]) as unknown as Bell];
      for (const bell of bells) console.log(bell.toll(2));
      for (let i = 0; i < 10050; i++) { class Again { id = i; toll(n: number) { return this.id + n; } } bells[0] = new Again(); }
      console.log(bells[0].toll(1));`,
  "finds a key once for an update, unless the update changes the Map": `
      const counts = new Map<number, number>(), wipe = () => (counts.clear(), 5);
      for (const n of [1, NaN, 1, NaN, 2]) counts.set(n, (counts.get(n) ?? 0) + 1); console.log([...counts]);
      let key = 1; counts.set(key, (counts.get(key) || 0) + wipe()); counts.set(key, counts.get(key)! + key++); console.log([...counts]);`,
  "lists the keys of plain objects and of others alike": `
      const named: Record<string, number> = { a: 1, b: 2 }, mixed: Record<string, number> = { 10: 1, 9: 2, z: 3 }, unsure: { a?: number; b: number } = { a: undefined, b: 1 };
      for (const o of [named, mixed, unsure, {}, { "": 1, "!": 2 }]) { console.log(Object.keys(o), Object.entries({ ...o }).length); for (const v of Object.values(o)) console.log(v); }
      for (const key in named) { delete named.b; console.log(key); }`,
  "takes the extreme of lists in place, and replaces plain text": `
      const list = [4, 9], none: number[] = [];
      console.log(Math.max(...list, list.push(20)), Math.min(3, ...none), Math.max(...none, ...[NaN], 1), [-2, 0, 1.5, NaN].map((n) => Math.abs(n)));
      console.log("a.b.".replaceAll(".", "%1"), "ab".replace("", "-"), "ab".replace("b", "[$&]"), "ab".replace("c", "d"), "aaa".replaceAll("aa", "b"));`,
  "knows an instance by a look-up": `
      class Beast { protected legs = 4; } class Wolf extends Beast {} class Pup extends Wolf {}
      const pen: Beast[] = [new Beast(), new Wolf(), new Pup()], kinds = [Beast, Wolf];
      for (let at = 0; at < 4; at++) console.log(pen[at] instanceof Wolf, pen[at] instanceof Pup, pen[at] instanceof Error, pen[at] instanceof kinds[at % 2]);
      console.log([1, "a", Wolf, {}].map((value: unknown) => value instanceof Beast), [...new Set([2, NaN, 2, NaN, 1])]);`,
  "counts the length of a pipeline before its first total": `
      let n = 2; const next = () => ++n;
      console.log(Array.from({ length: n + 1 }, (_, i) => i).reduce((sum, i) => sum + i, next()));`,
  "finds the oldest entry as an iterator does": `
      const ages = new Map<number, string>(), marks = new Set([4, 5]);
      for (let n = 0; n < 40; n++) { ages.set(n, "v" + n); if (n % 4 > 0) ages.delete(ages.keys().next().value!); console.log(ages.keys().next().value, ages.values().next().value); }
      ages.clear(); marks.delete(4); console.log(ages.keys().next().value, marks.values().next().value); marks.delete(5); console.log(marks.keys().next().value);`,
  "makes an instance in one step only when nothing can tell": `
      let n = 0; const next = () => ++n;
      class Pair { tags: string[] = []; first: number; constructor(readonly second: number, first: number) { this.first = first; } }
      class Twice { a: number; b: number; constructor(x: number, _unused: number) { this.a = x; this.b = x; } }
      class Child extends Pair { third = this.first + 1; }
      const p = new Pair(next(), next()), q = new Pair(1, 2); p.tags.push("x");
      console.log(p.second, p.first, q.tags.length, p instanceof Pair, new Twice(next(), next()).b, n, new Child(1, 2).third, Object.keys(q).sort());`,
  "counts by a step in a variable, and down to any limit": `
      const list = [5, 6, 7], log: string[] = [];
      for (let step = 1; step < 4; step++) { for (let at = 0; at <= 4; at += step) log.push("" + (list[at] + 1)); for (let at = 6; at > 0; at -= step) log.push("d" + at); }
      for (let step = 0; step < 2; step++) { let rounds = 0; for (let at = 0; at < 3; at += step) if (++rounds > 5) break; log.push("r" + rounds); }
      const limits = [1, 1.5, NaN, Infinity, -0.5];
      for (let n = 0; n <= limits.length; n++) { const limit = limits[n]; for (let at = 3; at > limit; at--) log.push("s" + at); for (let at = 3; at >= limit; at--) log.push("n" + (list[at] + at)); }
      console.log(log.join());`,
  "knows which numbers are above zero": `
      const FULL = [1, 2, 3], emptied = [1], shared = [1]; emptied.pop(); ((list: number[]) => list.pop())(shared);
      for (let n = 0; n < 3; n++) console.log(n % FULL.length, n % emptied.length, n % shared.length, 5 % n, 5 % (n + 1), (n - 1) % 2, "abc"[n - 1], Math.floor(7 / n), Math.floor(7 / (n + 1)), 4 % Math.abs(n), 4 % (n & 1));
      for (let n = 1; n < 3; n++) console.log("abc"[n - 1], "abc"[n - 2], "abc".slice(n - 2));
      let down = 2; while (down > -2) { console.log(3 % down, "abc"[down - 1]); down -= 1; }`,
  "keeps the length of a list that a loop fills": `
      function fill(count: number) {
        const list = [0], late: number[] = [], seen: number[] = [], size = () => list.length;
        for (let n = 0; n < count; n++) { list.push(list.length * 2 + size()); list.push(list[list.length - 1]); late.push(n); seen.push(n); if (n === 1) seen.pop(); }
        const alias = late; alias.push(9);
        for (let at = 0; at < list.length && at < 8; at++) if (at % 2 === 0) list.push(at);
        return [list, list.length, late.length, seen, seen.length];
      }
      function queue() { const open = [1]; let sum = 0; for (const item of open) { sum += item; if (open.length < 5) open.push(item + 1); } return sum + open.length; }
      function failing() { const made: number[] = [], fail = (n: number) => { if (n === 1) throw new Error("x"); return n; }; for (let n = 0; n < 3; n++) try { made.push(fail(n)); } catch {} return [made, made.length]; }
      console.log(fill(0), fill(3), queue(), failing());`,
  "gives a tuple's elements as results only if every caller takes it apart": `
      let n = 0; const next = () => ++n;
      function pair(value: number): [number, string] { if (value > 1) return [next(), "big"]; try { return [value, "" + next()]; } finally { n += 10; } }
      const kept = (value: number): [number, number] => [value, next()], short = (): [number, number] => [1, next()];
      const [a, b] = pair(1), [, c] = pair(2), [d, e = 7] = short(), [f] = kept(1); let [g] = pair(0); g++;
      console.log(a, b, c, d, e, f, g, kept(2), n);`,
  "spreads by name only an object that can have no other key": `
      interface Point { x: number; y: number }
      const moved = (point: Point): Point => ({ ...point, x: point.x + 1 }), widened = (point: Point) => ({ ...point, x: 0 });
      let point: Point = { x: 1, y: 2 }; for (let n = 0; n < 2; n++) point = moved(point);
      const wide = { x: 1, y: 2, z: 3 }, added = { x: 1, y: 2 }, aliased = { x: 1, y: 2 }, listed = { x: 1, y: 2 };
      Object.assign(added, { w: 4 }); const bag: Record<string, number> = aliased; bag.v = 5; ([listed][0] as Record<string, number>).u = 6;
      const cut: { x: number; y?: number } = { x: 7, y: 8 }, base = { x: 0, y: 0 }; cut.y = 9; delete cut.y;
      const { x, ...rest } = point, { x: _x, ...more } = added, { x: _a, y: _b, ...none } = point;
      const show = (value: object) => console.log(Object.entries(value).sort().join(" "), Array.isArray(value));
      [{ ...point }, widened(wide), widened({ x: 1, y: 1 }), { ...added }, { ...aliased }, { ...listed }, { ...base, ...cut }, rest, more, none].forEach(show);
      const bump = () => ++point.y; show({ ...point, z: bump() }); show({ z: bump(), ...point }); show({ ...point, z: (point = { x, y: 0 }).x }); show({ ...base, ...point });`,
  "goes through a Map's lists only while nothing changes it": `
      const ages = new Map<number | undefined, string>([[1, "a"], [2, "b"]]).set(undefined, "u").set(NaN, "n").set(0, "z"), marks = new Set([1, 2, 3]);
      const grow = () => marks.size < 6 && marks.add(marks.size + 10);
      for (let round = 0; round < 3; round++) {
        let text = ""; ages.delete(round);
        for (const [key, value] of ages) { if (value === "n") continue; text += key + value; if (round === 1) break; }
        for (let key of ages.keys()) text += key = 1;
        ages.forEach((value, key) => { text += value + key; });
        for (const mark of marks) { text += mark; grow(); }
        for (const mark of marks) if (marks.delete(mark + 1)) text += "-";
        console.log(text, ages.size, [...marks]);
      }
      const flags = new Map<string, boolean>(); for (let n = 0; n < 2; n++) { if (flags.has("off")) console.log("has"); flags.set("off", false); }`,
  "moves an element up by one, and slices at any position": `
      const list = [1, 2, 3]; for (let at = 2; at >= 0; at--) list[at + 1] = list[at];
      for (const at of [0, 1, 1.5, 4, 9, 500, -1, NaN]) console.log(list.slice(at), list.slice(0, at), list.slice(2, at), [...list.slice(at), ...list, at].length);
      for (const text of ["12", " 12 ", "+7", "-7", "0", "1e3", "0x1f", "12px", "", "1 2"]) console.log(parseInt(text), Number(text) % 1000);`,
};
