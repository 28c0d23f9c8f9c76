import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Refusal } from "../../refusal";
import { backupPath, isReadOnly, requireUnchanged, writeAtomically } from "../files";
import { readBounded } from "../json/read";
import { writeGroup } from "./generate";
import type { UiGroup } from "./layout";
import { merge } from "./merge";
import type { Regenerated } from "./regenerate";
import { readUiFile } from "./ui-file";

export interface FileMerge extends Regenerated {
  /** Set when some of our entities differ from the layout, perhaps because the creator edited them. */
  backup?: { path: string; bytes: Buffer; entities: string[] };
}

/** What a creator's file should hold with `group` merged into it. Nothing is written. */
export function planFileMerge(group: UiGroup, path: string, fresh: boolean): FileMerge {
  const ours = Buffer.from(writeGroup(group));
  const fileName = `${group.name}.ui`;
  if (!existsSync(path)) {
    if (basename(path) === fileName && existsSync(dirname(path))) return { path, bytes: ours, changed: true };
    throw new Refusal(`${path} does not exist. Name the ${fileName} in the ui folder of your workspace.`);
  }
  const present = readBounded(path);
  const { bytes, overwritten } = merge(readUiFile(present, path), readUiFile(ours, fileName), { fresh });
  const result = { path, bytes, present, changed: !bytes.equals(present) };
  if (overwritten.length === 0) return result;
  const folder = dirname(resolve(path));
  const workspace = basename(folder) === "ui" ? dirname(folder) : folder;
  const entities = overwritten.map((entity) => entity.path);
  return {
    ...result,
    backup: { path: join(workspace, backupPath(path, present)), bytes: present, entities },
  };
}

export function applyFileMerge({ path, bytes, present, backup }: FileMerge): void {
  const target = existsSync(path) ? realpathSync(path) : undefined;
  if (target && isReadOnly(target))
    throw new Refusal(`${path} is read-only. Make it writable, then try again.`);
  if (backup) writeAtomically(backup.path, backup.bytes);
  writeAtomically(target ?? path, bytes, undefined, () => requireUnchanged(path, present));
}
