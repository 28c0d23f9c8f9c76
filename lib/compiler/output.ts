import { readFileSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { Refusal } from "../refusal";
import { carryOut } from "../workspace/sync/apply";
import { Inventory } from "../workspace/sync/inventory";
import { makePlan } from "../workspace/sync/plan";
import type { Shipment } from "../workspace/sync/shipment";
import { buildLedger, type Output } from "./build-ledger";
import { MAIN_BUILD, readRecord, type BuiltScript } from "./build-record";
import type { Diagnostic } from "./diagnostics";
import type { Build, OutputScript } from "./link";

const MOST_LISTED = 50;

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

/** The scripts of a folder's main build, by path. */
export function builtScripts(outDir: string): Record<string, BuiltScript> {
  return Object.fromEntries(Object.entries(readRecord(outDir).scripts).filter(([, { prefix }]) => !prefix));
}

/** All the files of a folder's main build, and none that were built or put beside them. */
export function readShipment(outDir: string): Shipment {
  const paths = Object.keys(readRecord(outDir).builds[MAIN_BUILD].files);
  return new Map(paths.map((path) => [path, readFileSync(join(outDir, path))]));
}

/** Brings a build's own files in the folder up to date, as `sync` does. Gives what the creator should know. */
export function writeScripts(outDir: string, scripts: OutputScript[], output: Output = {}): string[] {
  if (statSync(outDir, { throwIfNoEntry: false })?.isFile())
    throw new Refusal(`${outDir} is a file. Give --out a folder.`);
  const files = scripts.map(({ path, text }) => [path, Buffer.from(text)] as const);
  const shipment = new Map([...files, ...(output.data ?? [])]);
  return carryOut(() => {
    const inventory = new Inventory(resolve(outDir));
    return makePlan(inventory, buildLedger(inventory, scripts, output), shipment);
  }).notes;
}
