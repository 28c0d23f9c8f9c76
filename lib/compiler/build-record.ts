/** `<out>/.gravehand/build.json`: what each build wrote there, and where each line came from. */
import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { filesBelow } from "../list-files";
import { Refusal } from "../refusal";
import { realPathOf, STATE_FOLDER } from "../workspace/files";
import { decode } from "../workspace/json/encoding";
import { isRecord, parseJson, readBounded, readText, unlessRefused, valueAt } from "../workspace/json/read";
import { findFlaw, isOwnable, sortedByKey, type Manifest } from "../workspace/sync/manifest";
import type { OutputScript } from "./link";

export const RECORD_PATH = `${STATE_FOLDER}/build.json`;
/** The key of the build that the whole output folder is made for, such as the game's. */
export const MAIN_BUILD = "";

export type BuiltScript = Omit<OutputScript, "path" | "text"> & { prefix?: string };
export type OwnedByBuild = Pick<Manifest, "files" | "callers"> & { prefix?: string };

export interface BuildRecord {
  scripts: Record<string, BuiltScript>;
  /** By the path from the output folder to the source folder. Gravehand 0.1 wrote `scripts` alone. */
  builds: Record<string, OwnedByBuild>;
  folders: Manifest["folders"];
}

export function parseRecord(bytes: Buffer | undefined, file: string): BuildRecord {
  if (!bytes) return { scripts: {}, builds: {}, folders: {} };
  const stored = unlessRefused(() => parseJson(decode(bytes, file).text, file));
  const record = { builds: {}, folders: {}, ...(stored as object) } as BuildRecord;
  const flaw = isRecord(stored) ? flawIn(record) : "it is not valid JSON";
  if (!flaw) return record;
  throw new Refusal(
    `${file} is damaged: ${flaw}. Nothing was changed. Restore it from version control, or delete it: the next ` +
      "build then takes over the files that match it, and names any that do not.",
  );
}

function flawIn(record: BuildRecord): string | undefined {
  const { scripts, builds, folders } = record;
  if (valueAt(record, "version") !== 1) return "it has no known version";
  if (!isRecord(scripts) || !isRecord(builds)) return "it lists no scripts";
  const [odd] =
    Object.entries(scripts).find(
      ([path, entry]) => !isOwnable(path) || typeof valueAt(entry, "source") !== "string",
    ) ?? [];
  if (odd !== undefined) return `the entry for ${odd} is not valid`;
  return [{ files: {}, callers: [] }, ...Object.values(builds)]
    .map((build) => findFlaw({ ...build, folders, merged: {} }, isOwnable))
    .find((flaw) => flaw !== undefined);
}

export function readRecord(outDir: string): BuildRecord {
  const file = join(outDir, RECORD_PATH);
  return parseRecord(existsSync(file) ? readBounded(file) : undefined, file);
}

/** An entry to a line, in a fixed order, so that git can merge what two people built. */
export function writeRecord({ scripts, builds, folders }: BuildRecord): Buffer {
  const sections = Object.entries({ scripts, builds, folders }).map(([name, entries]) => {
    const lines = Object.entries(sortedByKey<unknown>(entries)).map(
      ([key, entry]) => `\n    ${JSON.stringify(key)}: ${JSON.stringify(entry)}`,
    );
    return `  "${name}": {${lines.join(",")}\n  }`;
  });
  return Buffer.from(`{\n  "version": 1,\n${sections.join(",\n")}\n}\n`);
}

export function keyOf(outDir: string, sourceDir: string): string {
  return relative(realPathOf(outDir), realPathOf(sourceDir)).replaceAll("\\", "/") || ".";
}

/** One build's share of a record. */
export interface Share extends OwnedByBuild {
  /** Absent where Gravehand 0.1 wrote it. */
  key?: string;
}

/** Gravehand 0.1 noted only a prefix, and nothing of what a file held. */
export function sharesOf({ scripts, builds }: BuildRecord): Share[] {
  const listed = new Set(Object.values(builds).flatMap(({ files }) => Object.keys(files)));
  const older = new Map<string | undefined, Share>();
  for (const [path, { prefix }] of Object.entries(scripts).filter(([each]) => !listed.has(each))) {
    if (!older.has(prefix)) older.set(prefix, { prefix, files: {}, callers: [] });
    older.get(prefix)!.files[path] = { fingerprints: [] };
  }
  return [...Object.entries(builds).map(([key, build]) => ({ ...build, key })), ...older.values()];
}

/**
 * The shares that a source folder wrote, or without one the main build's. Where a share names no folder that is here,
 * as after a move or on a teammate's machine, its sources tell.
 */
export function ownShares(record: BuildRecord, outDir: string, sourceDir: string | undefined): Share[] {
  return sharesOf(record).filter((share) => {
    if (sourceDir === undefined || share.prefix === undefined) return sourceDir === share.prefix;
    const folder = share.key === undefined ? undefined : resolve(realPathOf(outDir), share.key);
    if (folder !== undefined && existsSync(folder)) return realPathOf(folder) === realPathOf(sourceDir);
    return cameFrom(
      Object.keys(share.files).flatMap((path) => record.scripts[path] ?? []),
      sourceDir,
    );
  });
}

/** A script's name is unique in a world, so one that the folder declares settles it. File names alone must nearly agree. */
function cameFrom(scripts: BuiltScript[], sourceDir: string): boolean {
  const present = new Set(filesBelow(sourceDir, /(?<!\.d)\.ts$/));
  const fileOf = (source: string): string => join(sourceDir, source.replace(/^[^/]*\//, ""));
  const classes = scripts.filter(
    ({ module, methods, source }) => !module && !methods && present.has(fileOf(source)),
  );
  if (classes.length > 0)
    return classes.some(({ name, source }) => readText(fileOf(source)).split(/\W+/).includes(name));
  const sources = scripts.flatMap(({ methods, source }) => methods?.map((method) => method.source) ?? source);
  const recorded = new Set(
    sources.filter((source) => !source.startsWith("lib/compiler/runtime")).map(fileOf),
  );
  const shared = [...recorded].filter((file) => present.has(file)).length;
  return shared > 0 && shared === Math.min(recorded.size, present.size);
}
