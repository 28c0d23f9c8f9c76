import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { Refusal } from "../refusal";
import { STATE_FOLDER, writeAtomically } from "../workspace/files";
import type { Diagnostic } from "./diagnostics";
import type { Build, OutputScript } from "./link";

const MANIFEST = `${STATE_FOLDER}/build.json`;
const MOST_LISTED = 50;

/** `<out>/.gravehand/build.json`: what a build wrote, and where each line came from. */
export interface BuildManifest {
  version: 1;
  scripts: Record<string, Omit<OutputScript, "path" | "text">>;
}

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

/** The scripts that the last build wrote. Without a readable list, no file is taken for ours. */
export function writtenPaths(outDir: string): string[] {
  try {
    const { scripts } = JSON.parse(readFileSync(join(outDir, MANIFEST), "utf8")) as BuildManifest;
    return Object.keys(scripts).filter(
      (path) => /^RootDesk\/MyDesk\/.*\.mlua$/.test(path) && !/\.\.|\\/.test(path),
    );
  } catch {
    return [];
  }
}

function holds(path: string, text: string): boolean {
  return existsSync(path) && readFileSync(path, "utf8") === text;
}

function writeManifest(outDir: string, scripts: BuildManifest["scripts"]): void {
  const text = `${JSON.stringify({ version: 1, scripts })}\n`;
  if (!holds(join(outDir, MANIFEST), text)) writeAtomically(join(outDir, MANIFEST), text);
}

/** Brings the folder up to date. It replaces and removes only what an earlier build wrote there. */
export function writeScripts(outDir: string, scripts: OutputScript[]): void {
  if (statSync(outDir, { throwIfNoEntry: false })?.isFile())
    throw new Refusal(`${outDir} is a file. Give --out a folder.`);
  const changed = scripts.filter(({ path, text }) => !holds(join(outDir, path), text));
  const ours = writtenPaths(outDir);
  const added = changed.filter(({ path }) => !ours.includes(path));
  const foreign = added.find(
    ({ path, text }) => existsSync(join(outDir, path)) && !holds(join(outDir, path), text),
  );
  if (foreign)
    throw new Refusal(
      `${join(outDir, foreign.path)} was not written by a build, so it is not replaced. Move it, or rename ${foreign.name}.`,
    );

  const entries = Object.fromEntries(
    scripts.map(({ path, name, source, module, lines }) => [path, { name, source, module, lines }]),
  );
  const stale = ours.filter((path) => !(path in entries));
  for (const path of stale)
    for (const file of [path, path.replace(/mlua$/, "codeblock")])
      rmSync(join(outDir, file), { force: true });
  // Listed before they are written, so that an interrupted build still knows its files.
  writeManifest(outDir, entries);
  for (const { path, text } of changed) writeAtomically(join(outDir, path), text, join(outDir, STATE_FOLDER));
}
