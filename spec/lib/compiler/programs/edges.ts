export const EDGES = {
  "changes case and trims beyond ASCII": `
      console.log("éàßñ Привет ǆ ａ 한".toUpperCase(), "ÉÀ ΟΔΟΣ Σ ΑΣΑ ПРИ İ Ａ".toLowerCase(), "[" + "\\u3000\\u00a0 가 나\\ufeff\\u2003\\n".trim() + "]", Number("\\u00a012\\u3000"), parseInt("\\u3000 7"), "à".trim(), "".trim().length, " x ".trimEnd());`,
  "gives NaN for a look-up that was kept in a variable": `
      const a = [1]; const x = a[4]; const [p, q] = a; const m = new Map<string, number>();
      console.log(x + 1, x > 0, q * 2, p, m.get("k")! + 1, Math.max(0, a[7]), Math.floor(a[7]), Math.abs(x), Math.round(x));`,
  "compares a character that is not there": `
      const s: string = "abc"; let r = ""; for (let i = s.length - 1; i >= 0; i--) r += s[i];
      console.log(r, s[9] === undefined, s[-1], s["length"], s[0] < s[1], s[9] < "a", s[9]?.length, s["1" as any]); const ns = ["a"];
      console.log(ns[3] > "a", ns[3] + ns[0]);`,
  "formats with a precision, an exponent or commas": `
      for (const n of [0, 1, 0.5, 2.5, 1234.5678, 0.00001234, 1e21, 123456789, -999.9996, 1e-7, NaN, 1000, 25]) console.log(n.toPrecision(1), n.toPrecision(4), n.toExponential(), n.toExponential(2), n < 1e20 ? n.toLocaleString() : "");`,
  "takes fractions as positions and counts": `
      const a = [1,2,3,4];
      console.log(a[6/2], a[0.5], a[-1], a[NaN], a[a.length/2], "abc"[4/2], "abc".charAt(4/2), "ab".repeat(4/2), "x".padStart(6/2, "0"), a.slice(2/2, 6/2), (255).toString(32/2), (1.234).toFixed(4/2), (1.25).toFixed(1.9), String.fromCharCode(130/2));`,
  "parses odd numbers": `
      console.log(parseInt("-0x1f"), parseInt("z", 36), parseInt("12", 1), parseInt("9007199254740993"), parseInt("1e3"), parseInt("123456789012345678901234"), parseInt("11", 2.9), parseInt("11", NaN), parseFloat(".e1"), parseFloat("1e1000"), parseFloat("-.5"), parseFloat("+1"), Number("1_0"), Number("+5"), Number("0x"), Number("-0x10"), Number("0x-1"), Number("1e3"), Number([]), Number([5]), Number(true), Number(undefined), Number("."), ["1","2","3"].map(parseInt), ["1.5"].map(parseFloat));`,
  "orders symbols, digits and letters": `
      console.log("a" < "b", "Z" < "a", "가" < "나", "a" < "가", "10" < "9", "" < "a", "a\\0b" < "a\\0c", ["나","가","b","A"].sort(), "a".localeCompare("B"), "item2".localeCompare("item10"), "a_b".localeCompare("a1"), "가".localeCompare("a"));`,
  "has the edge results of Math": `
      console.log(Math.round(-0.5), Math.round(0.49999999999999994), Math.round(1e300), Math.round(NaN), Math.round(-Infinity), Math.floor(-Infinity), Math.trunc(NaN), Math.sign(NaN), Math.pow(1, Infinity), 1 ** NaN, (-8) ** (1/3), 0 ** 0, Math.hypot(), Math.hypot(NaN, Infinity), Math.cbrt(-8), Math.cbrt(0), Math.log(0), Math.log10(1000), Math.max(-Infinity), Math.min(), Math.abs(-0), Math.SQRT2);`,
  "has the hyperbolic functions": `
      console.log(Math.tanh(0.5).toFixed(9), Math.sinh(1).toFixed(9), Math.cosh(1).toFixed(9), Math.log1p(1).toFixed(9), Math.expm1(1).toFixed(9));`,
  "converts before isNaN and isFinite": `
      console.log(isNaN("a" as any), isFinite("5" as any), Number.isNaN("a"), Number.isInteger(6 / 2), Number.isSafeInteger(2 ** 53), Number.parseFloat("1.5x"), Boolean(""), Boolean(), String(), Array.isArray("a"), typeof (() => 1), typeof undefined, typeof [], typeof NaN);`,
  "has toSpliced and copyWithin": `
      console.log([1,2,3].toSpliced(1, 1, 7, 8), [1,2,3,4,5].copyWithin(0, 3));`,
  "counts with Array(n).keys()": `
      console.log([...Array(3).keys()]);`,
  "counts with a spread Array(n)": `
      console.log([...Array(3)].map((_, i) => i * 2));`,
  "counts with Array.from(Array(n))": `
      console.log(Array.from(Array(3).keys()), Array.from(Array(3), (_, i) => i));`,
  "counts with a mapped length": `
      console.log(Array.from({length: 3}).map((_, i) => i));`,
  "grows an array at its end": `
      const a = [1, 2, 3]; for (let i = a.length - 1; i > 0; i--) { const j = (i * 7) % (i + 1); [a[i], a[j]] = [a[j], a[i]]; }
      console.log(a); const q = [0]; let h = 0; while (h < q.length && q.length < 4) q[q.length] = q[h++] + 1;
      console.log(q); const out: number[] = []; let k = 0; out[k++] = 1; out[k++] = out.push(7);
      console.log(out);`,
  "filters undefined out of a literal": `
      const c = false as boolean;
      console.log(["a", c ? "b" : undefined, "c"].filter(Boolean), ["a", c && "b"].filter(x => x));`,
  "replaces between whole characters": `
      console.log("해골".replaceAll("", "-"), "가나다".split("").reverse().join(""), Array.from("가나").length, "가".padStart(0), "a".padStart(2, "b"), "이름: 해골".indexOf(":") > 0, "해골".startsWith("해"));`,
  "has valueOf and toString": `
      console.log("a1b2".replace("1", () => "$&"), "x".concat(...["a", "b"]), "abc".includes("b", 2), "abc".valueOf(), true.toString(), [1, 2].toString(), (12).toString().length, \`\${[1, [2]]}\`, "abc".length.toString(2));`,
  "prints and converts a Map": `
      const m = new Map<string, number[]>(); for (const w of ["a","b","a"]) { if (!m.has(w)) m.set(w, []); m.get(w)!.push(1); } m.forEach((v, k) => console.log(k, v));
      console.log([...m.entries()].sort((a, b) => a[1].length - b[1].length).map(([k]) => k), JSON.stringify(Object.fromEntries(m)), new Map(Object.entries({a: 1})).get("a"), JSON.stringify(m), String(m), \`\${new Set()}\`);`,
  "parses JSON and refuses what is not": `
      for (const s of ['{"a":[1,-2.5e1,true,false,{},[]],"b":"x\\\\n\\\\u00e9\\\\ud83d\\\\ude00\\\\"한"}', ' 12 ', '"a"', '[1,]', '{"a"}', '01', '', '"\\n"', '"\\\\x"', '1e400', '[1 2]', '"a', '9007199254740993']) try { console.log(JSON.stringify(JSON.parse(s))); } catch (e) { console.log(e instanceof SyntaxError); }`,
};
