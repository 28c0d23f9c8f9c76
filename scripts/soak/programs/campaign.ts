import { Compiler } from "../../../lib/compiler/compile";
import { isStackOverflow } from "../../../lib/compiler/depth";
import { normalPath } from "../../../lib/compiler/layout";
import { scriptsOf } from "../../../lib/compiler/output";
import { PACKAGE_ROOT } from "../../../lib/package-root";
import { loadScripts, runInNode, type Sources } from "./engines";
import { filesOf, generate, simplerPrograms, type Program } from "./generate";

/** A folder that is only named: its files are given in memory. */
const SOURCE_DIR = normalPath(PACKAGE_ROOT, "scripts/soak/programs/in-memory");
const PROGRAMS_PER_BUILD = 400;
const CANDIDATES_PER_BUILD = 40;
const MOST_SHRUNK = 5;
const MOST_INSTRUCTIONS = 50_000_000;
/** Whole numbers are exact beyond 2^53 in Lua and not in Node, as docs/typescript.md says. */
const HUGE_NUMBER = /(?<![.\d])\d{16}|\de\+\d/;

/** `skipped` is a program that TypeScript rejects, that calls itself without end, or whose numbers grow huge. */
type Verdict = "same" | "skipped" | { node: string; lua: string };

export interface Difference {
  index: number;
  files: Sources;
  node: string;
  lua: string;
}

export interface ProgramsReport {
  passed: boolean;
  compared: number;
  skipped: number;
  different: number;
  /** The first few differences, each shrunk as far as it stays one. */
  examples: Difference[];
}

function outputInNode(sources: Sources, id: number): string | undefined {
  try {
    return runInNode(sources, `p${id}/main`).join("\n");
  } catch (error) {
    if (isStackOverflow(error)) return undefined;
    throw error;
  }
}

function compare(
  program: Program,
  id: number,
  sources: Sources,
  runLua: (code: string) => string[],
): Verdict {
  const node = outputInNode(sources, id);
  if (node === undefined || HUGE_NUMBER.test(node)) return "skipped";
  const start = program.frame === "script" ? `_Script_${id}:Run()` : `_P_p${id}_main:Load()`;
  const lua = runLua(`
    debug.sethook(function() error("This does not end.") end, "", ${MOST_INSTRUCTIONS})
    local ok, failure = pcall(function() ${start} end)
    debug.sethook()
    if not ok then log(tostring(failure)) end`).join("\n");
  return lua === node ? "same" : { node, lua };
}

/** Builds the programs together, and runs each in Lua and in Node. A refusal counts as a difference. */
function judge(programs: Program[]): Verdict[] {
  const compiler = new Compiler({ sourceDir: SOURCE_DIR, prefix: "P" });
  const verdicts = new Map<number, Verdict>();
  for (;;) {
    const files = programs.flatMap((program, id) =>
      verdicts.has(id)
        ? []
        : Object.entries(filesOf(program, id)).map(([name, text]) => [`p${id}/${name}`, text]),
    );
    const build = compiler.compile(
      Object.fromEntries(files.map(([path, text]) => [`${SOURCE_DIR}/${path}`, text])),
    );
    const known = verdicts.size;
    for (const { file, code, message } of build.diagnostics) {
      const id = /\/in-memory\/p(\d+)\//.exec(file)?.[1];
      if (id)
        verdicts.set(Number(id), /^TS/.test(code) ? "skipped" : { node: "", lua: `${code}: ${message}` });
    }
    if (verdicts.size > known) continue;
    const [sources, runLua] = [Object.fromEntries(files) as Sources, loadScripts(scriptsOf(build))];
    return programs.map((program, id) => verdicts.get(id) ?? compare(program, id, sources, runLua));
  }
}

/** One accessor in a build turns some optimisations off for all of it, so the programs with none are built apart. */
function judgeApart(programs: Program[]): Verdict[] {
  const hasAccessor = (program: Program): boolean =>
    /\bget \w/.test(Object.values(filesOf(program, 0)).join());
  const kinds = programs.map((program) => Number(hasAccessor(program)));
  const verdicts = [0, 1].map((kind) => judge(programs.filter((_, at) => kinds[at] === kind)));
  return kinds.map((kind) => verdicts[kind].shift()!);
}

function lengthOf(program: Program): number {
  return Object.values(filesOf(program, 0)).join().length;
}

function shrink(program: Program, difference: Exclude<Verdict, string>): Omit<Difference, "index"> {
  const candidates = simplerPrograms(program)
    .map((each) => ({ each, length: lengthOf(each) }))
    .filter(({ length }) => length < lengthOf(program))
    .sort((a, b) => a.length - b.length)
    .map(({ each }) => each);
  while (candidates.length > 0) {
    const batch = candidates.splice(0, CANDIDATES_PER_BUILD);
    for (const [at, verdict] of judge(batch).entries())
      if (typeof verdict === "object") return shrink(batch[at], verdict);
  }
  return { files: filesOf(program, 0), ...difference };
}

/** Compares `size` generated programs with Node. */
export function comparePrograms(size: number, seed: number): ProgramsReport {
  const report: ProgramsReport = { passed: true, compared: 0, skipped: 0, different: 0, examples: [] };
  while (report.compared < size) {
    const first = report.compared + report.skipped;
    const length = Math.min(PROGRAMS_PER_BUILD, size - report.compared);
    const programs = Array.from({ length }, (_, at) => generate(seed, first + at));
    judgeApart(programs).forEach((verdict, at) => {
      report[verdict === "skipped" ? "skipped" : "compared"]++;
      if (typeof verdict === "object" && ++report.different <= MOST_SHRUNK)
        report.examples.push({ index: first + at, ...shrink(programs[at], verdict) });
    });
  }
  return { ...report, passed: report.different === 0 };
}

export function describeDifference({ index, files, node, lua }: Difference): string {
  const texts = Object.entries(files).map(([name, text]) => `// ${name}\n${text}`);
  const oneLine = (text: string): string => text.replaceAll("\n", " | ");
  return [`Program ${index}, shrunk:`, ...texts, `Node: ${oneLine(node)}`, `Lua:  ${oneLine(lua)}\n`].join(
    "\n",
  );
}
