import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { Refusal } from "../refusal";
import { STATE_FOLDER, writeAtomically } from "../workspace/files";
import type { Diagnostic } from "./diagnostics";
import type { Build, OutputScript } from "./link";

export const MANIFEST = `${STATE_FOLDER}/build.json`;
const MOST_LISTED = 50;

/** `<out>/.gravehand/build.json`: what a build wrote, and where each line came from. */
export interface BuildManifest {
  version: 1;
  scripts: Entries;
}

type Entries = Record<string, Omit<OutputScript, "path" | "text"> & { prefix?: string }>;

/** A build that found mistakes. Its message lists them. */
export class BuildFailure extends Refusal {
  constructor(readonly diagnostics: Diagnostic[]) {
    const count = `${diagnostics.length} ${diagnostics.length === 1 ? "error" : "errors"}`;
    super(
      [
        ...diagnostics.slice(0, MOST_LISTED).map(formatDiagnostic),
        `The build stopped at ${count}; its last output is unchanged.`,
      ].join("\n"),
    );
  }
}

export function formatDiagnostic({ file, line, column, code, message }: Diagnostic): string {
  const near = relative(process.cwd(), file);
  return `${near.startsWith("..") ? resolve(file) : near}:${line}:${column}: error ${code}: ${message}`;
}

export function scriptsOf({ scripts, diagnostics }: Build): OutputScript[] {
  if (diagnostics.length > 0) throw new BuildFailure(diagnostics);
  return scripts;
}

/** What earlier builds wrote. Without a readable list, no file is taken for theirs. */
export function builtScripts(outDir: string): Entries {
  try {
    const { scripts } = JSON.parse(readFileSync(join(outDir, MANIFEST), "utf8")) as BuildManifest;
    const isScriptPath = (path: string): boolean =>
      /^RootDesk\/MyDesk\/.*\.mlua$/.test(path) && !/\.\.|\\/.test(path);
    return Object.fromEntries(
      Object.entries(scripts).filter(([path, entry]) => isScriptPath(path) && entry.name),
    );
  } catch {
    return {};
  }
}

function holds(path: string, text: string): boolean {
  return existsSync(path) && readFileSync(path, "utf8") === text;
}

function writeManifest(outDir: string, scripts: Entries): void {
  const text = `${JSON.stringify({ version: 1, scripts })}\n`;
  if (!holds(join(outDir, MANIFEST), text)) writeAtomically(join(outDir, MANIFEST), text);
}

/**
 * Brings the folder up to date. It replaces and removes only what an earlier build wrote there.
 * With `sharedAs`, the prefix of this build, what builds of other prefixes wrote stays too.
 */
export function writeScripts(outDir: string, scripts: OutputScript[], sharedAs?: string): void {
  if (statSync(outDir, { throwIfNoEntry: false })?.isFile())
    throw new Refusal(`${outDir} is a file. Give --out a folder.`);
  const changed = scripts.filter(({ path, text }) => !holds(join(outDir, path), text));
  const earlier = builtScripts(outDir);
  // The list is read again, because a build that runs alongside lists a file before it writes it.
  const foreign = changed.find(
    ({ path }) => !(path in earlier) && existsSync(join(outDir, path)) && !(path in builtScripts(outDir)),
  );
  if (foreign)
    throw new Refusal(
      `${join(outDir, foreign.path)} was not written by a build, so it is not replaced. Move it, or rename ${foreign.name}.`,
    );

  const entries: Entries = Object.fromEntries(
    Object.entries(earlier).filter(([, { prefix }]) => sharedAs && prefix !== sharedAs),
  );
  for (const { path, name, source, module, methods, lines } of scripts)
    entries[path] = { name, source, module, methods, lines, prefix: sharedAs };
  for (const path of Object.keys(earlier).filter((each) => !(each in entries)))
    for (const file of [path, path.replace(/mlua$/, "codeblock")])
      rmSync(join(outDir, file), { force: true });
  // Listed before they are written, so that an interrupted build still knows its files.
  writeManifest(outDir, entries);
  for (const { path, text } of changed) writeAtomically(join(outDir, path), text, join(outDir, STATE_FOLDER));
}
