import { COMMON, FIXTURES } from "./fixtures";
import { GRAMMAR } from "./grammar";

/** A form of the grammar, with what fills each of its holes. */
export interface Tree {
  type: string;
  form: string;
  parts: Tree[];
}

export interface Program {
  statements: Tree[];
  /** The form that it uses of each fixture. */
  fixtures: Record<string, string>;
  frame: "module" | "function" | "script";
  hasLibrary: boolean;
}

const HOLE = /@(\w+)(?:\{([-\w ]+)\})?/g;
const NEED = /\$(!?)(\w+)/g;
const JUMP_MARKS = ["LOOP", "OUTER", "RETURN"];
const STATEMENT_COUNT = 3;
/** About how many forms a statement is made of. */
const STATEMENT_SIZE = 14;
const SHARE_OF_FIXTURES = 0.4;

function fixturesIn(text: string): string[] {
  return (text.match(/(?<![@\w]|[^.]\.)\w+/g) ?? []).filter((word) => Object.hasOwn(FIXTURES, word));
}

const FORMS = new Map(
  Object.entries(GRAMMAR).map(([type, forms]) => [
    type,
    forms.map((form) => ({
      form,
      holes: [...form.matchAll(HOLE)].map(([, hole, changes]) => ({
        hole,
        changes: changes?.split(" ") ?? [],
      })),
      needs: [...form.matchAll(NEED)].map(([, not, name]) => ({ name, isPresent: !not })),
      fixtures: fixturesIn(form).filter((name) => !/^(Point|Shape)$/.test(name)),
    })),
  ]),
);

/** Numbers from 0 up to 1 that depend only on the seed and the index (SplitMix32). */
function randomFrom(seed: number, index: number): () => number {
  let state = Math.imul(seed, 0x2c1b3c6d) ^ Math.imul(index, 0x297a2d39);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return ((twice ^ (twice >>> 15)) >>> 0) / 2 ** 32;
  };
}

export function generate(seed: number, index: number): Program {
  const random = randomFrom(seed, index);
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
  const allowed = Object.keys(FIXTURES).filter(
    (name) => COMMON.includes(name) || random() < SHARE_OF_FIXTURES,
  );

  const grow = (type: string, scope: string[], size: number): Tree => {
    const possible = FORMS.get(type)!.filter(
      ({ needs, fixtures, holes }) =>
        (size > 0 || holes.length === 0) &&
        needs.every(({ name, isPresent }) => scope.includes(name) === isPresent) &&
        fixtures.every((name) => allowed.includes(name)),
    );
    // A form that few places allow would otherwise be rare.
    const special = possible.filter(({ needs, fixtures }) => needs.length + fixtures.length > 0);
    const { form, holes } = pick(special.length > 0 && random() < 0.3 ? special : possible);
    const parts = holes.map(({ hole, changes }) => {
      const lost = hole === "stmt" ? [] : JUMP_MARKS;
      const inner = [...scope, ...changes].filter(
        (name) => !lost.includes(name) && !changes.includes(`-${name}`),
      );
      const share = Math.ceil(size / holes.length) - (hole === "stmt" ? 0 : 1);
      const next = size <= 1 && hole === "num" && random() < 0.7 ? "live" : hole;
      return { ...grow(next, inner, Math.min(share, size - 1)), type: hole };
    });
    return { type, form, parts };
  };

  return {
    statements: Array.from({ length: STATEMENT_COUNT }, () => grow("stmt", [], STATEMENT_SIZE)),
    fixtures: Object.fromEntries(Object.entries(FIXTURES).map(([name, { forms }]) => [name, pick(forms)])),
    frame: pick(["module", "function", "function", "script"] as const),
    hasLibrary: random() < 0.4,
  };
}

function textOf({ form, parts }: Tree): string {
  let next = 0;
  return form
    .replace(NEED, (_, _not, name: string) => (/^[A-Z]/.test(name) ? "" : name))
    .replace(HOLE, () => textOf(parts[next++]));
}

/** The files of a program. `id` keeps its script and its members apart from the others of a build. */
export function filesOf(
  { statements, fixtures, frame, hasLibrary }: Program,
  id: number,
): Record<string, string> {
  const code = statements.map(textOf);
  const mentioned = new Set(fixturesIn(code.join("\n")));
  for (const name of mentioned) for (const other of fixturesIn(fixtures[name])) mentioned.add(other);
  const used = Object.keys(FIXTURES).filter((name) => mentioned.has(name));
  const shared = used.filter((name) => FIXTURES[name].isShared);
  const body = [
    ...used.filter((name) => !shared.includes(name)).map((name) => fixtures[name]),
    ...code,
    `console.log(${['"end"', ...used.flatMap((name) => FIXTURES[name].report ?? [])].join(", ")});`,
  ].join("\n");
  const main = {
    module: body,
    function: `function main(): void {\n${body}\n}\nmain();`,
    script: `export class Script_ extends Logic { Run(): void {\n${body}\n} }`,
  }[frame];
  const declarations = shared.map((name) => `export ${fixtures[name]}\n`).join("");
  const numbered = (text: string): string => text.replace(/(?<=[a-z])_\b/g, `_${id}`);
  return hasLibrary && shared.length > 0
    ? {
        "library.ts": numbered(declarations),
        "main.ts": numbered(`import { ${shared.join(", ")} } from "./library";\n${main}`),
      }
    : { "main.ts": numbered(declarations + main) };
}

function descendantsOf({ parts }: Tree): Tree[] {
  return parts.flatMap((part) => [part, ...descendantsOf(part)]);
}

function simplerTrees(tree: Tree): Tree[] {
  const [simplest] = GRAMMAR[tree.type];
  return [
    ...(tree.form === simplest ? [] : [{ type: tree.type, form: simplest, parts: [] }]),
    ...descendantsOf(tree).filter(({ type }) => type === tree.type),
    ...withOneSimpler(tree.parts).map((parts) => ({ ...tree, parts })),
  ];
}

function withOneSimpler(trees: Tree[]): Tree[][] {
  return trees.flatMap((tree, at) => simplerTrees(tree).map((simpler) => trees.with(at, simpler)));
}

/** The programs that are one step simpler. Some may not be well typed. */
export function simplerPrograms(program: Program): Program[] {
  return [
    ...withOneSimpler(program.statements).map((statements) => ({ ...program, statements })),
    ...(program.hasLibrary ? [{ ...program, hasLibrary: false }] : []),
    ...(program.frame === "module" ? [] : [{ ...program, frame: "module" as const }]),
  ];
}
