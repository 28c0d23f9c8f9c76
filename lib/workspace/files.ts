import { createHash, randomUUID } from "node:crypto";
import { accessSync, constants, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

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

/** A reader sees the old file or the new one, never a part. `scratch` must be on the same drive. */
export function writeAtomically(path: string, content: string | Buffer, scratch = dirname(path)): void {
  for (const folder of [scratch, dirname(path)]) mkdirSync(folder, { recursive: true });
  const temporary = join(scratch, `.${randomUUID()}.tmp`);
  try {
    writeFileSync(temporary, content, { mode: statSync(path, { throwIfNoEntry: false })?.mode, flush: true });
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
