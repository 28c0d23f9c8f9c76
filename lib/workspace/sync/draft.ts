import { backupPath } from "../files";
import type { Inventory } from "./inventory";
import { emptyManifest, type Manifest } from "./manifest";

/** One change to one path. Each is atomic, and a sync may be cut off between any two. */
export type Step =
  | { action: "create" | "update" | "merge" | "back up" | "record"; path: string; bytes: Buffer }
  | { action: "delete" | "delete folder" | "touch" | "tidy"; path: string };

/** A plan in the making. */
export class Draft {
  readonly backups: Step[] = [];
  readonly deletions: Step[] = [];
  readonly writes: Step[] = [];
  readonly notes: string[] = [];
  readonly problems: string[] = [];
  /** Written first. It is true both before and after each step, so that any later sync can carry on. */
  readonly during: Manifest;
  /** Written last. */
  readonly after: Manifest = emptyManifest();

  constructor(
    readonly inventory: Inventory,
    readonly before: Manifest,
  ) {
    this.during = structuredClone(before);
  }

  /** `edited` names the file, or the entities in it. */
  backUp(path: string, bytes: Buffer, edited: string): void {
    const copy = backupPath(path, bytes);
    this.backups.push({ action: "back up", path: copy, bytes });
    this.notes.push(`You edited ${edited}, which is Gravehand's. Backup of your version: ${copy}`);
  }

  deleteIfPresent(path: string): void {
    if (this.inventory.isFile(path)) this.deletions.push({ action: "delete", path });
  }

  isDeleted(path: string): boolean {
    return this.deletions.some((step) => step.path === path);
  }
}

export function union(...lists: (readonly string[] | undefined)[]): string[] {
  return [...new Set(lists.flatMap((list) => list ?? []))];
}
