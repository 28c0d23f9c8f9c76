import { beforeAll, describe, expect, it } from "vitest";
import type { OutputScript } from "../../../lib/compiler/link";
import { scriptsOf } from "../../../lib/compiler/output";
import { loadScripts } from "../../../scripts/soak/programs/engines";
import { createCompiler, type Sources } from "./harness";
import { expectRealWorldSizes } from "./shape";

const { compile } = createCompiler({ bundles: true });

function times<T>(count: number, make: (at: number) => T) {
  return Array.from({ length: count }, (_, at) => make(at));
}

const RULES = `// The rules of a blow.
import { SCALE } from "../core/scale";

/** Never below zero. */
export function damage(hits: number[][], armour?: number): number {
  let total = 0;
  for (const row of hits) for (const hit of row) total += hit;
  return total > 0 ? Math.floor(total * SCALE.factor - (armour ?? 0)) : 0;
}`;

const JUDGE = `import { damage } from "./combat/rules";
/** Judges "blows". */
export class Judge extends Logic {
  /** The names, as given. */
  Echo(names: string[]): string[] { return names; }
  Hit(hit: number): number { return damage([[hit]]); }
}`;

describe("a bundled build", () => {
  let scripts: OutputScript[];
  const script = (wanted: string) => scripts.find(({ name }) => name === wanted)!;
  beforeAll(() => {
    const scale = "export const SCALE = { factor: 2 };";
    scripts = scriptsOf(compile({ "judge.ts": JUDGE, "combat/rules.ts": RULES, "core/scale.ts": scale }));
  });

  it("puts its script classes on top, and its modules in folders like the sources'", () => {
    expect(scripts.map(({ path }) => path).filter((path) => !path.includes("/runtime/"))).toEqual([
      "RootDesk/MyDesk/Judge.mlua",
      "RootDesk/MyDesk/Modules/combat/TCombat.mlua",
      "RootDesk/MyDesk/Modules/core/TCore.mlua",
    ]);
  });

  it.each([
    ["Judge", `---@description "Judges 'blows'. Built from in-memory/judge.ts."\n@Logic`],
    ["Judge", '"The names, as given."\n\t---@param names table<string>\n\t---@return table<string>\n'],
    ["Judge", "_TCombat:Rules().damage({{hit}})\n"],
    ["TCombat", "\t\t-- in-memory/combat/rules.ts\n\t\t-- The rules of a blow.\n"],
    ["TCombat", "\t\t-- Never below zero.\n\t\tlocal function damage(hits, armour)\n"],
    ["TCombat", "return total > 0 and floor(total * SCALE.factor - (armour or 0)) or 0\n"],
  ])("writes in %s: %j", (name, text) => {
    expect(script(name).text).toContain(text);
  });

  it("knows the TypeScript line of a line of Lua", () => {
    const { text, lines } = script("TCombat");
    expect(lines[text.split("\n").findIndex((line) => line.includes("return total > 0"))]).toBe(8);
  });

  it("keeps to the sizes of real worlds with 80 folders and very long tables, and still runs", () => {
    const rows = times(900, (at) => `row${at}: { cost: ${at}, text: "${"뼈".repeat(40)}" },`).join("\n");
    const sources: Sources = Object.fromEntries([
      ...times(80, (at) => [`area${at % 4}/part${at}/rule.ts`, `export const rule = () => ${at};`]),
      ...times(12, (at) => [`own${at}.ts`, `export class Own${at} extends Logic {}`]),
      ...times(2, (at) => [`tables/table${at}.ts`, `export const ROWS = {\n${rows}\n};`]),
    ]);
    const built = scriptsOf(compile(sources));
    expectRealWorldSizes(built.map(({ text }) => text));
    const load = (id: string) =>
      built.flatMap(({ name, methods = [] }) =>
        methods.filter(({ module }) => module === id).map((method) => `_${name}:${method.name}()`),
      )[0];
    const rules = times(80, (at) => `${load(`area${at % 4}/part${at}/rule`)}.rule()`).join(" + ");
    const code = `log(${rules}) log(${load("tables/table1")}.ROWS.row899.cost)`;
    expect(loadScripts(built)(code)).toEqual(["3160", "899"]);
    expect(built.filter(({ path }) => /\/part\d+\//.test(path)).length).toBeGreaterThan(35);
  });
});
