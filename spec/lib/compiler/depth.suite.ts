import { describe, expect, it } from "vitest";
import { compile, loadInLua } from "./harness";

const times = (count: number, part: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => part(at)).join("");
const inFunction = (body: string) => `// A first line.\nexport function f(a: number): unknown { ${body} }`;

describe("long input", () => {
  it("builds long sums, texts, fallbacks, else-if chains and switches, which give their answers", () => {
    const runLua = loadInLua({
      "sum.ts": inFunction(`return a${" + a".repeat(900)};`),
      "text.ts": inFunction(`return ("" ${" + a".repeat(250)}).length;`),
      "fallbacks.ts": inFunction(`const b = a > 0 ? a : undefined; return b${" ?? b".repeat(900)} ?? 7;`),
      "chain.ts": inFunction(`${times(450, (at) => `if (a < ${at}) a = -${at}; else `)} a = 0; return a;`),
      "cases.ts": inFunction(
        `switch (a) { ${times(1200, (at) => `case ${at}: a += 300; break; `)} default: a = 0; } return a;`,
      ),
    });
    const answers = (file: string, ...inputs: number[]) =>
      runLua(inputs.map((a) => `log(_T_${file}:Load().f(${a}))`).join(" ")).map(Number);
    expect(answers("sum", 2)).toEqual([1802]);
    expect(answers("text", 12)).toEqual([500]);
    expect(answers("fallbacks", 2, 0)).toEqual([2, 7]);
    expect(answers("chain", 5, 199, 448, 449)).toEqual([-6, -200, -449, 0]);
    expect(answers("cases", 0, 200, 1199, 1200)).toEqual([300, 500, 1499, 0]);
  });

  it.each([
    ["a sum", `return a${" + a".repeat(1200)};`],
    ["else-if", `${times(1500, (at) => `if (a === ${at}) return 1; else `)} return 0;`],
    ["conditionals", `return ${times(900, (at) => `a === ${at} ? 1 : `)} 0;`],
    ["calls in a row", `return ""${".trim()".repeat(900)};`],
    ["parentheses", `return ${"(".repeat(20_000)}a${")".repeat(20_000)};`],
    ["blocks", `${"{".repeat(20_000)}${"}".repeat(20_000)} return a;`],
  ])("refuses too much of %s, with its place", (_, body) => {
    expect(compile({ "deep.ts": inFunction(body) }).diagnostics).toMatchObject([
      { code: "too-large", line: 2, file: expect.stringMatching(/deep\.ts$/) },
    ]);
  });
});
