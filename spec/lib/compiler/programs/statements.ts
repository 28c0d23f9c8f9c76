const numbered = (count: number, line: (n: number) => string, separator = "\n") =>
  Array.from({ length: count }, (_, n) => line(n)).join(separator);

export const STATEMENTS = {
  "gives each round of a loop its own variables": `
      const fs: (() => number)[] = [];
      for (let i = 0; i < 3; i++) fs.push(() => i);
      for (let i = 0, j = 9; i < 6; i++, j--) { fs.push(() => i * j); if (i === 1) continue; i++; }
      for (let i = 0; i < 2; i++) fs.push(() => ++i);
      for (let n of [1, 2]) { let unset: number | undefined; fs.push(() => (n += unset ?? 5)); unset = n; }
      console.log(fs.map((f) => f()), fs.map((f) => f()));`,
  "runs the increment and the condition after continue": `
      let out = "";
      for (let i = 0.5; i < 5; i += 1) { if (i < 2) continue; out += i + " "; }
      let k = 0; do { if (++k % 2) continue; out += k; } while (k < 5);
      while (k--) { if (k > 2) continue; out += k; }
      for (;;) { if (k++ > 1) break; }
      console.log(out, k);`,
  "sees a limit or a counter that changes": `
      const queue = [1]; for (let i = 0; i < queue.length; i++) if (queue[i] < 5) queue.push(queue[i] + 1);
      const grown = [1]; for (let i = 0; i < grown.length; i++) if (i < 3) grown[i + 1] = i;
      let n = 5, rounds = 0; const shrink = () => n--; for (let i = 0; i < n; i++) { shrink(); rounds++; }
      const box = { n: 4 }, alias = box; for (let i = 0; i < box.n; i++) { alias.n--; rounds++; }
      for (const v of queue) if (v === 5) queue.push(9);
      console.log(queue, grown, rounds);
      for (const limit of [2.5, 0, -1, 3, NaN]) {
        let seen = "";
        for (let i = 0; i < limit; i++) seen += i + "" + queue[i] + queue[i];
        for (let i = 0; i <= limit; i += 2) seen += "e" + i;
        for (let i = 4; i > limit; i--) seen += "d" + i;
        for (let i = 4; i >= limit; i -= 3) seen += "f" + i;
        console.log(seen);
      }`,
  "jumps to labels": `
      let out = "";
      outer: for (let i = 0; i < 4; i++) {
        inner: for (const j of [0, 1, 2]) {
          switch (i + j) { case 1: continue inner; case 2: continue outer; case 3: break; case 4: break outer; }
          out += \`\${i}\${j} \`;
        }
      }
      block: { if (out) break block; out = "never"; }
      console.log(out);`,
  "falls through a switch, with default anywhere": `
      function name(n: number | string) {
        let out = "";
        switch (n) { case 0: case "0": out += "zero"; case 1: out += "one"; break; default: out += "other"; case 2: { const t = "two"; out += t; if (out.length > 3) break; out += "!"; } case 3: }
        return out;
      }
      console.log([0, "0", 1, 2, 3, 4, NaN].map(name));
      let tested = 0;
      for (let i = 0; i < 4; i++) { switch (i) { case tested++: continue; case 2: case tested++ + 9: { console.log("two"); break; } default: let z = i; console.log(z); } console.log("after", tested); }
      switch (tested) { default: console.log("only"); }`,
  "leaves try, catch and finally by break, continue and return": `
      function run(mode: number) {
        const out: string[] = [];
        const result = (() => {
          rounds: for (let i = 0; i < 3; i++) {
            try {
              try {
                for (const j of [1, 2]) { if (mode === 0) continue rounds; if (mode === 1) break rounds; if (mode === 2) return "inner" + j; }
                if (mode > 2) throw mode;
              } catch (e) { out.push("c" + e); if (mode === 3) continue; if (mode === 4) break; if (mode === 5) return "catch"; throw e; }
              finally { out.push("f" + i); if (mode === 6) return "override"; if (mode === 7) continue; }
            } catch { out.push("outer"); } finally { out.push("F"); }
            out.push("end");
          }
          return "done";
        })();
        return result + ":" + out;
      }
      for (let mode = 0; mode < 9; mode++) console.log(run(mode));
      function kept() { let n = 1; try { return n; } finally { n = 2; } }
      function nothing(): number | undefined { try { return undefined; } catch { return 1; } }
      console.log(kept(), nothing());`,
  "throws any value, and keeps it through finally": `
      class Refused extends Error { constructor(readonly code: number) { super("no " + code); this.name = "Refused"; } }
      const token = { id: 1 };
      for (const value of [token, "text", "", 0, false, new Refused(4), new RangeError("far"), Error("plain")] as unknown[])
        try { try { throw value; } finally { try { throw "other"; } catch {} } }
        catch (e) { console.log(e === value, e instanceof Error, e instanceof Refused, e instanceof Error ? e.name + e.message : "", \`\${e}\`); }
      try { (undefined as unknown as { x: { y: 1 } }).x.y; } catch (e) { console.log(e instanceof TypeError); }
      console.log(new Error("a", { cause: 5 }).cause, new Error().message === "");`,
  "keeps blocks apart and hoists functions": `
      const x = 1; { const x = 2; { const x = 3; console.log(x); } console.log(x); } console.log(x, early(3));
      function early(n: number): boolean { return n === 0 || late(n - 1); }
      function late(n: number): boolean { return n !== 0 && early(n - 1); }
      const fact = function self(n: number): number { return n < 2 ? 1 : n * self(n - 1); };
      const read = () => later; const later = 5;
      function over(a: string): string; function over(a: number): number; function over(a: unknown) { return a; }
      function dead() { return 1; console.log("never"); }
      (() => console.log(fact(5), read(), over(1), dead()))();`,
  "has room for more variables than Lua has": `
      ${numbered(300, (n) => `function f${n}() { return c${n} + ${n > 0 ? `f${n - 1}()` : 0}; } const c${n} = [${n}][0];`)}
      function big() { ${numbered(300, (n) => `let v${n} = f${n}();`)} const bump = () => v299++; bump(); return ${numbered(300, (n) => `v${n}`, " + ")}; }
      console.log(big());`,
  "has room for more imports than Lua has": {
    "many.ts": numbered(300, (n) => `export function f${n}() { return ${n}; }`),
    "main.ts": `import { ${numbered(300, (n) => `f${n}`, ", ")} } from "./many";
        const all = () => ${numbered(300, (n) => `f${n}()`, " + ")}; console.log(all());`,
  },
  "runs each module once, in order, with live bindings": {
    "counter.ts": `console.log("counter"); export let count = 0; export const STEP = 2; export function bump() { count += STEP; } export default class { n = 1; }`,
    "effect.ts": `console.log("effect");`,
    "types.ts": `export interface Shape { n: number }`,
    "barrel.ts": `export * from "./counter"; export { bump as raise } from "./counter"; export * as all from "./counter"; export type { Shape } from "./types"; const hidden = 4; export { hidden as shown }; export default hidden + 1;`,
    "main.ts": `import "./effect"; import five, { count, raise, all, shown, type Shape } from "./barrel"; import Made, * as counter from "./counter";
        raise(); counter.bump(); const shape: Shape = new Made(); const { STEP } = counter;
        console.log(count, counter.count, all.count, five, shown, shape.n, STEP);`,
  },
  "loads a cycle whose modules need each other only later": {
    "even.ts": `import { isOdd } from "./odd"; export const isEven = (n: number): boolean => n === 0 || isOdd(n - 1); export const TABLE = { isEven };`,
    "odd.ts": `import { isEven } from "./even"; export function isOdd(n: number): boolean { return n !== 0 && isEven(n - 1); }`,
    "main.ts": `import { isOdd } from "./odd"; import { TABLE } from "./even"; console.log(isOdd(7), TABLE.isEven(7));`,
  },
};
