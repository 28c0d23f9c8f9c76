import { describe, expect, it } from "vitest";
import { Compiler } from "../../../lib/compiler/compile";
import { createCompiler, SOURCE_DIR, type Sources } from "./harness";

const SOURCES: Sources = {
  "base.ts":
    "export const STEP = 1; export const TABLE: number[] = [1]; export function size(): number { return 1; } export interface Pet { speak(): string }",
  "middle.ts": "export * from './base';",
  "top.ts":
    "import { size, STEP, type Pet } from './middle'; export const text = (pet: Pet) => size() + pet.speak() + STEP;",
  "apart.ts": "export const n = [1];",
};

describe("a rebuild", () => {
  const { compile, recompiled } = createCompiler();
  const edit = (file: string, from: string, to: string) => {
    compile(SOURCES);
    const sources = { ...SOURCES, [file]: SOURCES[file].replace(from, to) };
    const build = compile(sources);
    expect(build).toEqual(createCompiler().compile(sources));
    return recompiled().filter((name) => !name.startsWith(".."));
  };

  it("compiles only the edited file when no exported type can have changed", () => {
    expect(edit("base.ts", "return 1; }", "return two(); } function two() { return 2; }")).toEqual([
      "base.ts",
    ]);
    expect(edit("base.ts", "[1]", "[1, 2]")).toEqual(["base.ts"]);
    expect(edit("base.ts", "[1];", "[1]; { TABLE[0] = 2; }")).toEqual(["base.ts"]);
  });

  it("compiles what depends on a changed type or constant, however indirectly", () => {
    const dependents = ["base.ts", "middle.ts", "top.ts"];
    expect(edit("base.ts", "number { return 1; }", "string { return ''; }").sort()).toEqual(dependents);
    expect(edit("base.ts", "STEP = 1", "STEP = 2").sort()).toEqual(dependents);
  });

  it("takes a new number or text in a table for no new type, unless the table keeps its literals", () => {
    const withTable = (table: string) => ({
      ...SOURCES,
      "base.ts": `${SOURCES["base.ts"]} export const ROW = ${table}; function of(n: number): number[] { return [n]; }`,
    });
    const compiled = (table: string, next: string) => {
      compile(withTable(table));
      compile(withTable(next));
      return recompiled().filter((name) => !name.startsWith("..")).length;
    };
    expect(compiled("{ a: 1, b: ['x'], c: of(1) }", "{ a: 2, b: ['y'], c: of(2) }")).toBe(1);
    expect(compiled("{ a: 1 }", "{ a: 'x' }")).toBe(3);
    expect(compiled("{ 'a': 1 }", "{ 'b': 1 }")).toBe(3);
    expect(compiled("{ a: 1 } as const", "{ a: 2 } as const")).toBe(3);
  });

  it("compiles a call again when a class that it may reach appears elsewhere", () => {
    expect(edit("apart.ts", "[1];", "[1]; export class Dog { speak() { return ''; } }").sort()).toEqual([
      "apart.ts",
      "top.ts",
    ]);
  });

  it("reports a broken dependent, and recovers when it is mended", () => {
    compile(SOURCES);
    expect(compile({ ...SOURCES, "middle.ts": "export {};" }).diagnostics[0].file).toMatch(/top\.ts$/);
    expect(compile(SOURCES).diagnostics).toEqual([]);
  });
});

describe("a build that links to another", () => {
  it("takes that one's compiled sources from the disk cache, and gives the scripts of a cold build", () => {
    const [game, bots] = [`${SOURCE_DIR}/game`, `${SOURCE_DIR}/bots`];
    const rules = { [`${game}/rules.ts`]: "export function double(n: number): number { return n * 2; }" };
    const bot = { [`${bots}/bot.ts`]: "import { double } from '../game/rules'; export const n = double(2);" };
    new Compiler({ sourceDir: game, prefix: "T", usesDiskCache: true }).compile(rules);

    const options = { sourceDir: bots, linkedDir: game, prefix: "T", substitutes: { ...rules, ...bot } };
    const warm = new Compiler({ ...options, usesDiskCache: true });
    const build = warm.compile();
    expect(warm.recompiled).not.toContain(`${game}/rules.ts`);
    expect(build.scripts.map(({ name }) => name)).toEqual(["T_bots_bot"]);
    expect(build).toEqual(new Compiler(options).compile());
  });
});
