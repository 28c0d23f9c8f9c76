import { createHash, randomUUID } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { Refusal } from "../refusal";

/** Where we keep the manifest and backups, inside a workspace. */
export const STATE_FOLDER = ".gravehand";
export const BACKUP_FOLDER = `${STATE_FOLDER}/backups`;

export function digest(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

/** Named by content, so that no backup replaces another. The ending keeps Maker's tools from loading it. */
export function backupPath(file: string, bytes: Buffer): string {
  return `${BACKUP_FOLDER}/${basename(file)}.${digest(bytes).slice(0, 8)}.bak`;
}

/** Shaped like a random UUID, but always the same for one seed. */
export function steadyId(seed: string): string {
  const hex = createHash("sha256").update(seed).digest("hex");
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

/** With links followed, and in the case that the disk has. The path need not exist. */
export function realPathOf(path: string): string {
  const parent = dirname(path);
  if (existsSync(path)) return realpathSync.native(path);
  return parent === path ? path : join(realPathOf(parent), basename(path));
}

export class ChangedMeanwhile extends Refusal {
  constructor(path: string) {
    super(`${path} was changed by another program meanwhile, and is left as it is. Run the command again.`);
  }
}

/** The file must hold one of the `allowed` contents, where undefined is no file. */
export function requireUnchanged(path: string, ...allowed: (Buffer | undefined)[]): void {
  const bytes = existsSync(path) ? readFileSync(path) : undefined;
  if (!allowed.some((each) => (each && bytes ? each.equals(bytes) : each === bytes)))
    throw new ChangedMeanwhile(path);
}

/**
 * A reader sees the old file or the new one, never a part. `scratch` must be on the same drive. `guard` may still
 * refuse once the slow part is done, the instant before the file is replaced.
 */
export function writeAtomically(
  path: string,
  content: string | Buffer,
  scratch = dirname(path),
  guard?: () => void,
): void {
  for (const folder of [scratch, dirname(path)]) mkdirSync(folder, { recursive: true });
  const temporary = join(scratch, `.${randomUUID()}.tmp`);
  try {
    writeFileSync(temporary, content, { mode: statSync(path, { throwIfNoEntry: false })?.mode, flush: true });
    guard?.();
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** A rename would replace a read-only file on most systems, so the system is asked first. */
export function isReadOnly(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return false;
  } catch {
    return true;
  }
}
