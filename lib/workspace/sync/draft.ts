import { BACKUP_FOLDER, backupPath } from "../files";
import type { Inventory } from "./inventory";
import type { Ledger } from "./ledger";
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
  readonly backedUp = new Set<string>();
  /** Files that the ledger did not list, but that match what we ship. */
  readonly adopted: string[] = [];
  readonly before: Manifest;
  /** Written first. It is true both before and after each step, so that any later sync can carry on. */
  readonly during: Manifest;
  /** Written last. */
  readonly after: Manifest = emptyManifest();

  constructor(
    readonly inventory: Inventory,
    readonly ledger: Ledger,
  ) {
    this.before = ledger.before;
    this.during = structuredClone(ledger.before);
  }

  /** `edited` names the file, or the entities in it. */
  backUp(path: string, bytes: Buffer, edited: string): void {
    const copy = this.copy(path, bytes);
    this.notes.push(
      `You edited ${edited}, which is ${this.ledger.author}'s. Backup of your version: ${copy}`,
    );
  }

  /** For a file that may differ only because another version wrote it. */
  backUpUnverified(path: string, bytes: Buffer): void {
    this.copy(path, bytes);
    this.notes.push(
      `No record shows whether you edited the older files, so ${BACKUP_FOLDER} has a copy of each.`,
    );
  }

  private copy(path: string, bytes: Buffer): string {
    const copy = backupPath(path, bytes);
    this.backups.push({ action: "back up", path: copy, bytes });
    this.backedUp.add(path);
    return copy;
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
