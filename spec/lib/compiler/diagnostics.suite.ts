import { beforeAll, describe, expect, it } from "vitest";
import { CATALOGUE, type Diagnostic, type DiagnosticCode } from "../../../lib/compiler/diagnostics";
import { compile, type Sources } from "./harness";

const logic = (members: string) => `export class SCRIPT extends Logic { ${members} }`;

/** Programs that raise one diagnostic and no other, on the first line of main.ts. SCRIPT becomes a free name. */
const FIXTURES: Record<DiagnosticCode, (string | Sources)[]> = {
  null: ["export const a = null;", "export const f = (a?: string) => a == null;"],
  "sparse-array": [
    "export const a = [1, , 3];",
    "export const a = [1, undefined];",
    "function f(a: number, b?: number, c?: number) {} const t: [number] = [1]; f(...t, undefined, ...t); export {};",
    "export const a = new Array<number>(3);",
    "export const g = (f: (...all: (number | undefined)[]) => void) => f(1, undefined);",
    "const a = [1, 2]; delete a[0];",
    "const a = [1]; a[5] = 2;",
    "const a: (number | undefined)[] = []; a.push(undefined);",
    "export const f = (a: (number | undefined)[]) => (a[0] = undefined);",
    "export const a = [1].map((n) => (n > 1 ? n : undefined));",
    "export const a = Array.from({ length: 3 });",
    "export const a = [...new Map<string, number | undefined>().values()];",
  ],

  var: ["var a = 1;", "for (var k in {}) log(k);"],
  regex: ["export const a = /x/;", "export const a = new RegExp('x');"],
  coroutine: [
    "export async function f() {}",
    "export function* f() { yield 1; }",
    "export const p = new Promise(() => {});",
  ],
  "unsupported-syntax": [
    "namespace N { export const a = 1; }",
    "export const n = 1n;",
    "export = 5;",
    "class A { constructor() { return {}; } } export class B extends A {}",
    "export const o = { __proto__: { n: 1 } };",
    "function f() {} export const named: { name: string } = f;",
    "function f() {} f.calls = 1;",
    "[1].forEach(console.log);",
    "export const it = { next() {}, return() {} };",
    "export const f = (s?: LuaSet<string>) => s?.add('a');",
    {
      "main.ts": "import * as all from './all'; export const held = all;",
      "all.ts": "export * from './state';",
      "state.ts": "export let n = 0;",
    },
    "export class V extends Vector2 {}",
    "const o = { n: 1, f() { return this.n; } }; export const p = { ...o };",
  ],
  "unsupported-builtin": [
    "export const t = Date.now();",
    "export const v = JSON.parse('1', () => 1);",
    "export const s = 'a'.normalize();",
    "export const s = Symbol();",
    "[1].forEach(log, {});",
  ],
  "unavailable-global": [
    "export const globals = _G;",
    "export const chunk = load('');",
    "coroutine.yield();",
    "setmetatable({}, { __call() {} });",
    "declare const xor: LuaBitwiseExclusiveOr<number, number, number>; xor(1, 2);",
  ],
  "loose-equality": ["export const f = (a: unknown) => a == 1;"],
  "unknown-type": [
    "export const f = (a: any) => a.normalize();",
    "export const f = (a: any) => a.hasOwnProperty(1);",
  ],
  "unbound-this": [
    "class A { n = 1; f() { return this.n; } } export const f = new A().f;",
    "export const { push } = [1];",
    "export function f(this: { n: number }) { return this.n; }",
    "const o = { n: 1, f() { return this.n; } }; export const p = { n: 2, f: o.f };",
  ],
  "method-mismatch": ["class A { f() {} } export class B extends A { f = () => {}; }"],
  "multiple-results": ["export const f = (n: number) => string.find('a', 'a')[n];"],
  "too-large": [`export function f() { ${"for (;;) {".repeat(200)}${"}".repeat(200)} }`],
  "import-cycle": [
    {
      "main.ts": "import { b } from './other'; export const a: number = b + 1;",
      "other.ts": "import { a } from './main'; export const b = Math.PI; export const f = () => a;",
    },
    {
      "main.ts": "import { b } from './other'; function g() { return b; } export const a: number = g();",
      "other.ts": "import { a } from './main'; export const b = Math.PI; export const f = () => a;",
    },
    {
      "main.ts": "import { B } from './other'; export class A extends B {}",
      "other.ts": "import { A } from './main'; export class B { make(): B { return new A(); } }",
    },
  ],
  "foreign-import": [
    { "main.ts": "import { f } from './typings'; f();", "typings.d.ts": "export function f(): void;" },
    { "main.ts": "import { f } from '../../outside'; f();", "../../outside.ts": "export function f() {}" },
  ],
  "name-taken": [
    "export class Camera extends Logic {} export class CAMERA extends Logic {}",
    "export class UILogic extends Logic {}",
  ],
  "reserved-name": [
    "export class A { __class = 1; }",
    logic("handler = 1;"),
    logic("end(): void {}"),
    "export class 종 extends Logic {}",
  ],
  "script-placement": [
    "export function f() { class Inner extends Logic {} }",
    "export default class extends Logic {}",
  ],
  "script-member": [
    logic("static n = 1;"),
    logic("constructor() { super(); }"),
    logic("get N() { return 1; }"),
    logic("F(...ns: number[]): void {}"),
    logic("@EventSender('Self') On(n: number): void {}"),
  ],
  "script-as-value": [`${logic("")} export const made = [SCRIPT];`],
  "script-decorator": [
    "export class Plain { @Sync n = 1; }",
    "function mark(a: unknown, b: unknown, c: number) {} export class A { f(@mark n: number) {} }",
    `function mark(a: unknown, b: unknown, c: number) {} ${logic("F(@mark n: number): void {}")}`,
    logic("@Sync @Sync N = 1;"),
    logic("@DisplayName(tostring(1)) N = 1;"),
    "export class SCRIPT extends EventType { @ExecSpace('Server') F(): void {} }",
  ],
  "property-default": [
    "export class SCRIPT extends EventType { Ns = [1]; }",
    logic("Ns = [1]; @ExecSpace('ServerOnly') OnInitialize(): void {}"),
  ],
  "override-mismatch": [
    `${logic("@ExecSpace('Server') F(): void {}")} export class SCRIPT2 extends SCRIPT { F(): void {} }`,
  ],
  "rpc-return": [
    logic("@ExecSpace('Server') F(): number { return 1; }"),
    logic("@ExecSpace('Multicast') F() { return ''; }"),
  ],
  "rpc-type": [
    "any",
    "KeyboardKey",
    "() => void",
    "Map<string, number>",
    "{ done(): void }[]",
    "string | number",
  ].map((type) => logic(`@ExecSpace('Client') F(value: ${type}): void {}`)),
  "sync-type": [
    logic("@Sync Ns: number[] = [];"),
    logic("@TargetUserSync O = { n: 1 };"),
    logic("@Sync U: unknown;"),
  ],
  "lifecycle-space": [
    logic("@ExecSpace('Server') OnBeginPlay(): void {}"),
    logic("@ExecSpace('ServerOnly') OnSyncProperty(name: string, value: unknown): void {}"),
    logic("@ExecSpace('Client') @EventSender('Self') On(event: KeyDownEvent): void {}"),
  ],
  "logic-entity": [
    logic("F(): void { log(this.Entity); }"),
    logic("F(): void { log((this as any).Entity); }"),
    logic("OnMapEnter(map: Entity): void {}"),
  ],
};

const cases = Object.entries(FIXTURES).flatMap(([code, programs]) =>
  programs.map((program) => ({
    code,
    files: typeof program === "string" ? { "main.ts": program } : program,
  })),
);

describe("the catalogue of refusals", () => {
  let diagnostics: Diagnostic[];
  beforeAll(() => {
    const files = cases.flatMap(({ files }, at) =>
      Object.entries(files).map(([name, text]) => [
        `case${at}/${name}`,
        text.replaceAll("SCRIPT", `Script${at}_`),
      ]),
    );
    ({ diagnostics } = compile(Object.fromEntries(files)));
  });

  it("has a fixture for each entry", () => {
    expect(new Set(cases.map(({ code }) => code))).toEqual(new Set(Object.keys(CATALOGUE)));
  });

  cases.forEach(({ code, files }, at) =>
    it(`raises ${code} for ${files["main.ts"].slice(0, 110)}`, () => {
      const raised = diagnostics.filter(({ file }) => file.includes(`/case${at}/`));
      expect(raised).toMatchObject([{ code, line: 1, file: expect.stringMatching(/main\.ts$/) }]);
      expect(raised[0].message).not.toMatch(/\{\d\}/);
    }),
  );

  it("passes TypeScript's own errors on, with their place, and gives no scripts", () => {
    expect(compile({ "a.ts": "\nexport const n: number = 'x';" })).toMatchObject({
      scripts: [],
      diagnostics: [{ code: "TS2322", line: 2, column: 14 }],
    });
    expect(compile({ "a.ts": "export const = ;" }).diagnostics[0]).toMatchObject({ line: 1 });
  });
});
