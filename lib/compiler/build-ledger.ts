import { resolve } from "node:path";
import type { Inventory } from "../workspace/sync/inventory";
import type { Ledger } from "../workspace/sync/ledger";
import { emptyManifest, sortedByKey, type Manifest } from "../workspace/sync/manifest";
import { claimFolders } from "../workspace/sync/plan-files";
import { keyOf, MAIN_BUILD, ownShares, parseRecord, RECORD_PATH, writeRecord } from "./build-record";
import type { OutputScript } from "./link";

export interface Output {
  /** A creator's folder, whose scripts share the output with others. Without it, this is the output's main build. */
  from?: { sourceDir: string; prefix: string };
  /** UI groups and models, by path. Without it, those of an earlier build stay. */
  data?: ReadonlyMap<string, Buffer>;
}

function isScript(path: string): boolean {
  return path.endsWith(".mlua");
}

function without<T>(record: Record<string, T>, isDropped: (key: string) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !isDropped(key)));
}

/** One build's view of the record: its own files are the manifest, and all others are somebody else's. */
export function buildLedger(inventory: Inventory, scripts: OutputScript[], { from, data }: Output): Ledger {
  const { root } = inventory;
  const record = parseRecord(inventory.read(RECORD_PATH), inventory.full(RECORD_PATH));
  const shares = ownShares(record, root, from?.sourceDir);
  const before: Manifest = { ...emptyManifest(), folders: { ...record.folders } };
  const spared: Manifest["files"] = {};
  for (const { key, files, callers } of shares) {
    for (const [path, file] of Object.entries(files))
      (data || isScript(path) ? before.files : spared)[path] = file;
    before.callers.push(...callers);
    // Gravehand 0.1 listed neither folders nor data files.
    if (key === undefined) claimFolders(before, Object.keys(files));
    if (Object.keys(files).every(isScript))
      for (const path of data?.keys() ?? []) before.files[path] = { fingerprints: [] };
  }
  const others = without(record.builds, (key) => shares.some((share) => share.key === key));
  const built = Object.fromEntries(
    scripts.map(({ path, text: _text, ...script }) => [path, { ...script, prefix: from?.prefix }]),
  );

  const write = ({ files, folders, callers }: Manifest): Buffer => {
    const builds = Object.fromEntries(
      Object.entries(others).map(([key, build]) => [
        key,
        { ...build, files: without(build.files, (path) => path in files) },
      ]),
    );
    const key = from ? keyOf(root, from.sourceDir) : MAIN_BUILD;
    builds[key] = { prefix: from?.prefix, files: sortedByKey({ ...spared, ...files }), callers };
    const kept = without(record.scripts, (path) => path in before.files && !(path in files));
    return writeRecord({ scripts: { ...kept, ...built }, builds, folders });
  };
  const adviceOn = (path: string): string => {
    if (!(path in record.scripts)) return "Rename one of the two.";
    const key = Object.keys(others).find((each) => path in others[each].files);
    const { source, module, methods } = record.scripts[path];
    const way = module || methods ? "Give another --prefix" : "Rename one of the two classes";
    return `It was built from ${key ? resolve(root, key) : source}. ${way}, or delete the file if that build is no longer wanted.`;
  };
  return {
    path: RECORD_PATH,
    before,
    write,
    isForMaker: from !== undefined,
    isAnothers: (path) => path in record.scripts,
    author: "the build",
    refusalOf: (path) =>
      path in record.scripts
        ? `: this name is already taken. ${adviceOn(path)}`
        : " was not written by a build, so it is not replaced. Move it, or give yours another name or --out.",
    adviceOn,
  };
}
