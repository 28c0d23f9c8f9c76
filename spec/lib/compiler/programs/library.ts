export const LIBRARY = {
  "changes arrays in place": `
      const a = [1, 2, 3, 4, 5];
      console.log(a.push(6, 7), a.pop(), a.shift(), a.unshift(8, 9), a.splice(1, 2, 0), a.splice(-2), a.splice(1, 0, 5, 5), a.slice(), a.reverse().join(""), a.fill(0, -1));
      a.length = 2; a.push(...a); const none: number[] = [];
      console.log(a, none.pop(), none.shift(), none.length, new Array(2).fill(false), Array<number>(0).fill(1), Array.of(1), new Array(1, 2));`,
  "slices and searches with any position": `
      const a = [1, 2, 3, 2, NaN], s = "abcabc", positions = [-9, -2, 0, 1.7, 3, 9, NaN];
      for (const p of positions) {
        console.log(a.at(p), a.indexOf(2, p), a.lastIndexOf(2, p), a.includes(NaN, p), s.at(p), s.charAt(p), s.charCodeAt(p), s.indexOf("b", p), s.lastIndexOf("b", p), s.startsWith("b", p), s.endsWith("c", p));
        for (const q of positions) console.log(a.slice(p, q), [...a].splice(p, q), s.slice(p, q), s.substring(p, q), s.substr(p, q));
      }`,
  "passes value, index and array to callbacks": `
      const a = [3, 0, 4], words = ["a", "", "b"];
      console.log(a.map((v, i, all) => v * i + all.length), a.filter((v) => v), words.filter(Boolean), a.map(String), ["1", "2.5"].map(Number), [1.5].map(Math.floor), a.find((v) => v > 9), a.findIndex((v) => !v), a.findLast((v) => v), a.some((v) => v), a.every((v) => v));
      console.log(a.reduce((x, y) => x - y), a.reduceRight((x, y) => x + y, ""), a.reduce<number | undefined>((x, y) => (x ?? 100) + y, undefined), a.flatMap((v) => (v ? [v, v] : [])), [[1, [2]], [3]].flat().length, a.concat(1, [2, 3]), [[1]].concat([[2]]).length);
      console.log(a.map((v) => (v ? v : undefined)).filter((v) => v !== undefined), Array.from({ length: 3 }, (_, i) => i * i), Array.from("ab"), [...a.keys()], [...a.entries()].join(";"), a.with(-1, 1), a.toReversed(), [false, true].map((b) => !b));
      a.map((v) => { console.log(v); }); a.forEach((v, i) => { a.pop(); console.log(v, i); });`,
  "sorts stably, and as text by default": `
      const rows = Array.from({ length: 57 }, (_, id) => ({ id, rank: (id * 7) % 4 }));
      console.log(rows.sort((a, b) => a.rank - b.rank).map((r) => r.id), [10, 9, 1, -1].sort(), ["b", "A", "a", "B"].toSorted(), ["b", "A", "a", "B"].sort((x, y) => x.localeCompare(y)), [].sort().length, [2, 1].sort(() => NaN));`,
  "edits strings without Lua's patterns": `
      const s = " a.b%c.d ";
      console.log(s.trim() + "|", s.trimStart() + "|", s.trimEnd() + "|", s.split("."), s.split(".", 2), "".split(",").length, "a,,".split(",").length, s.replace(".", "%1"), s.replaceAll(".", "[$&$$]"), "ab".replaceAll("", "-"), s.replace("b", (m, i) => m + i), s.includes("%c"));
      console.log("5".padStart(4, "ab"), "5".padEnd(2) + "|", "ab".repeat(2), "aB".toUpperCase(), "aB".toLowerCase(), "a".concat("b", "c"), String.fromCharCode(72, 0xac00), "가".charCodeAt(0), "a" < "B", "   ".trim() === "", "해골 병사".split(" "), "해골".replace("골", "물"));`,
  "reads and writes numbers": `
      for (const t of ["12", " 12.5px", "-.5e2", "0x1F", "", "abc", "1e", "Infinity", "0b11", "1 2", "007", "5."]) console.log(Number(t), parseFloat(t), parseInt(t), parseInt(t, 16), isNaN(Number(t)));
      for (const n of [0.5, 1.5, 2.5, -2.5, 1.005, 0.125, 255, -0.001, 1234.5678, NaN]) console.log(n.toFixed(), n.toFixed(2), Math.round(n), Math.trunc(n), Math.sign(n), Math.ceil(n), Number.isInteger(n), Number.isFinite(n));
      console.log((255).toString(16), (-5).toString(2), (0.75).toString(2), Number.MAX_SAFE_INTEGER, Number.EPSILON, Math.PI, Math.max(), Math.min(1, NaN), Math.max(1, 3, 2), Math.hypot(3, 4), Math.pow(2, 10), Math.cbrt(27), Math.log2(8), Math.atan2(0, -1), Math.sqrt(-1), 1 / -0, Object.is(-0, 0));`,
  "keeps a Map and a Set in order while they change": `
      const m = new Map<unknown, number | undefined>([["b", 1], [1, 2], ["1", 3]]);
      m.set(NaN, 4).set(2 / 2, 5).set(undefined, 6).set(false, undefined);
      console.log(m.size, m.get(1), m.get(NaN), m.get(undefined), m.has(false), m.delete("b"), m.delete("b"), m.keys().next().value);
      for (const [k, v] of m) { console.log(k, v); m.delete(k); if (k === 1) { m.delete("1"); m.set("late", 0); } }
      const s = new Set([3, 1, 3]); s.forEach((v) => { if (v < 3) s.add(v + 1); }); const seen: ReadonlySet<number> = s;
      class Tally extends Map<string, number> { bump(k: string) { return this.set(k, (this.get(k) ?? 0) + 1); } }
      console.log(m.size, [...seen], seen.has(2), Array.from(s.values(), (v) => v * 2), [...new Map(new Tally().bump("a").bump("a"))], s instanceof Set, s instanceof Map);
      s.clear(); console.log(s.size, [...s.add(9)]);`,
  "lists and copies objects": `
      const o = { a: 1, b: false };
      console.log(Object.keys(o), Object.values(o), Object.entries(o).join(";"), Object.fromEntries(new Map([["k", 1]])).k, Object.assign({ a: 0, c: 2 }, o).a, Object.freeze(o).a, Object.keys([7, 8]), Object.hasOwn(o, "b"));`,
  "assigns from every source, past those that are undefined": `
      const none: { b: number } | undefined = [{ b: 1 }][3];
      console.log(JSON.stringify([Object.assign({ a: 1 }, none, { c: 2 }, none), Object.assign({}, ...[{ d: 1 }], none, { e: 2 }, none)]));`,
  "lists only what JavaScript lists, reading each member once": `
      let reads = 0; const { a, ...rest } = { get a() { return ++reads; }, get b() { return ++reads; } };
      class Coin { valueOf() { return 4; } } const get = <T, K extends keyof T>(o: T, key: K) => o[key];
      const iterator = [1, 2, 3][Symbol.iterator]();
      console.log(a, rest.b, reads, JSON.stringify(new Error("x")), Object.keys(new Set([1])).length, { ...{ n: 1 }, ...{ n: undefined } }.n);
      console.log("" + new Coin(), get([5], "length"), iterator.next().value, [...iterator], String.fromCharCode(0xd83d, 0xde00));`,
  "tells an empty object from an empty array": `
      const emptied: { a?: number } = { a: 1 }; delete emptied.a; class Nothing {}
      const values: unknown[] = [[], {}, [1], { a: undefined }, emptied, new Nothing(), new Map(), "s", { a: [{}, []], b: 'q"\\n한', c: NaN, d: () => 1 }];
      for (const v of values) console.log(Array.isArray(v), JSON.stringify(v), JSON.stringify(v, null, 2));`,
};
