import { beforeAll, describe, expect, it } from "vitest";
import { runInNode } from "../../../scripts/soak/programs/engines";
import { loadInLua, type Sources } from "./harness";
import { CLASSES } from "./programs/classes";
import { EDGES } from "./programs/edges";
import { EXPRESSIONS } from "./programs/expressions";
import { FUNCTIONS } from "./programs/functions";
import { KEYS } from "./programs/keys";
import { LIBRARY } from "./programs/library";
import { ORDER, VIEWS } from "./programs/order";
import { RANDOM } from "./programs/random";
import { STATEMENTS } from "./programs/statements";

/** A program is one file, or several with a main.ts. */
const GROUPS: Record<string, Record<string, string | Sources>> = {
  expressions: EXPRESSIONS,
  statements: STATEMENTS,
  classes: CLASSES,
  functions: FUNCTIONS,
  keys: KEYS,
  library: LIBRARY,
  edges: EDGES,
  "order of evaluation": ORDER,
  "built-in values seen through another type": VIEWS,
  random: RANDOM,
};

/** What only the running code can see, with the words that it must stop with. */
const STOPS: [program: string, message: string][] = [
  ["const a = [1]; a[a.length + 1] = 2;", "writes past the end"],
  ["const a: number[] = []; for (let i = 2; i >= 0; i--) a[i] = i;", "writes past the end"],
  ["const a: number[] = []; for (let i = 0; i < 3; i++) if (i !== 1) a[i] = i;", "writes past the end"],
  ["const a = [1], at = 3; a[at]++;", "writes past the end"],
  ["const a = [1], at = 3; [a[0], a[at]] = [a[at], a[0]];", "cannot hold undefined"],
  ["const a: number[] = [], at = 3; a[at] ??= 1;", "writes past the end"],
  ["const a: any = [1]; a[4] = 1;", "writes past the end"],
  ["const a = [1]; a.push(a[5]);", "cannot hold undefined"],
  ["const a = [1]; a[0] = new Map<number, number>().get(1)!;", "cannot hold undefined"],
  ["const a = [1]; console.log([a[5], 1]);", "cannot hold undefined"],
  ["const o: { a?: number } = { a: undefined }; Object.values(o);", "cannot hold undefined"],
  ["const f: (a?: number, b?: number) => void = (...all) => {}; f(undefined, 1);", "cannot hold undefined"],
  ["const f = (v: unknown) => [v].length; f(undefined);", "cannot hold undefined"],
  ["function f(...all: number[]) {} const a = [1]; f(1, a[4]);", "cannot hold undefined"],
  ["const a = [1]; console.log([...a, a[5], 2]);", "cannot hold undefined"],
  ["const a = [1]; console.log([a[5], ...a]);", "cannot hold undefined"],
  ["const a = [1]; a.push(...a, a[5]);", "cannot hold undefined"],
  ["const a = [1]; a.splice(0, 0, a[5], 2);", "cannot hold undefined"],
  ["const a = [1]; console.log(Array(a[5], 2));", "cannot hold undefined"],
  [
    "function f(a: number, b: number, c: number) {} const t: [number] = [1], l = [1]; f(...t, l[5], 3);",
    "cannot hold undefined",
  ],
  [
    "function f(a: number, ...r: number[]) {} const t: [number] = [1], l = [1]; f(...t, l[5], 3);",
    "cannot hold undefined",
  ],
  ["const f = [(...r: number[]) => {}][0], l = [1]; f(l[5], ...l);", "cannot hold undefined"],
  ["const a = [1]; a.fill(a[5]);", "cannot hold undefined"],
  ["const a = [1]; console.log(new Array<number>(2).fill(a[5]));", "cannot hold undefined"],
  ["const a = [1]; console.log(a.with(0, a[5]));", "cannot hold undefined"],
  ["const a = [1]; a.length = 3;", "cannot be lengthened"],
  ["JSON.parse('[null]');", "JSON has null"],
];

/** What esbuild or Node cannot run, with the line that it must log. */
const ANSWERS: [program: string, line: string][] = [
  ['enum Way { ["Up"], Down = Up + 1 } console.log(Object.keys(Way), Way.Down);', "0,1,Down,Up 1"],
  [
    "const two = () => $multi(3, 4); let a, b; const both = ([a, b] = two()); console.log(a, b, both[0], both[1]);",
    "3 4 3 4",
  ],
];

/** Every Latin, Greek and Cyrillic letter: later blocks differ between versions of Unicode, and so of Node. */
const LETTERS = `for (const [first, last] of [[0x80, 0x17f], [0x370, 0x52f], [0x1e00, 0x1fff], [0xff21, 0xff5a]]) {
  const text = Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at)).join(" ");
  console.log(text.toUpperCase(), text.toLowerCase());
}`;

const programs = [
  ...Object.values(GROUPS).flatMap((group) => Object.values(group)),
  ...[...STOPS, ...ANSWERS].map(([program]) => program),
  LETTERS,
];
const folderOf = (program: string | Sources) => `case${programs.indexOf(program)}`;

// One build for all, so that the typings are read and checked once.
const sources = Object.fromEntries(
  programs.flatMap((program) =>
    Object.entries(typeof program === "string" ? { "main.ts": program } : program).map(([name, text]) => [
      `${folderOf(program)}/${name}`,
      text,
    ]),
  ),
);
let runLua: (code: string) => string[];
const run = (program: string | Sources) => runLua(`_T_${folderOf(program)}_main:Load()`);

function expectAsInNode(program: string | Sources) {
  const expected = runInNode(sources, `${folderOf(program)}/main`);
  expect(expected).not.toEqual([""]);
  expect(run(program)).toEqual(expected);
}

describe("a compiled program", () => {
  beforeAll(() => void (runLua = loadInLua(sources)));

  describe.each(Object.entries(GROUPS))("as in Node: %s", (_, group) => {
    for (const [title, program] of Object.entries(group)) it(title, () => expectAsInNode(program));
  });

  it("changes the case of each letter as Node does", () => expectAsInNode(LETTERS));

  it.each(ANSWERS)("answers %s", (program, line) => expect(run(program)).toEqual([line]));

  it.each(STOPS)("stops %s", (program, message) => expect(() => run(program)).toThrow(message));
});
