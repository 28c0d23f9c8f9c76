import { existsSync, readdirSync, realpathSync, statSync, type Dirent } from "node:fs";
import { join, posix, sep } from "node:path";
import { Refusal } from "../../refusal";
import { ChangedMeanwhile, isReadOnly, STATE_FOLDER } from "../files";
import { decode } from "../json/encoding";
import { readBounded, unlessRefused } from "../json/read";

interface Entry {
  kind: "file" | "folder" | "other";
  isLink: boolean;
}

export const NOTHING_CHANGED = "Nothing was changed.";
const SEARCHED = ["RootDesk", "ui", "Global", STATE_FOLDER];

/** `a/b/c` gives `a` and `a/b`. */
export function foldersAbove(path: string): string[] {
  const parent = posix.dirname(path);
  return parent === "." ? [] : [...foldersAbove(parent), parent];
}

/**
 * What a workspace holds, listed once. Names are matched exactly on every system, and names that differ
 * only in case are reported, so that a plan made on Linux holds on Windows.
 */
export class Inventory {
  private readonly entries = new Map<string, Entry>();
  private readonly spellings = new Map<string, string[]>();
  private readonly followed = new Set<string>();
  private readonly contents = new Map<string, Buffer>();
  private readonly texts = new Map<string, string>();

  constructor(readonly root: string) {
    if (existsSync(root)) this.list("");
  }

  full(path: string): string {
    return join(this.root, path);
  }

  has(path: string): boolean {
    return this.entries.has(path);
  }

  isFile(path: string): boolean {
    return this.entries.get(path)?.kind === "file";
  }

  /** Each file is read once, so that all of a plan rests on the same bytes. */
  read(path: string): Buffer | undefined {
    if (this.has(path) && !this.contents.has(path)) {
      if (this.isFile(path) && !existsSync(this.full(path))) throw new ChangedMeanwhile(this.full(path));
      this.contents.set(path, readBounded(this.full(path)));
    }
    return this.contents.get(path);
  }

  /** For a file of the creator's, which may be broken without that being our concern. */
  readTextIfAble(path: string): string {
    if (!this.texts.has(path)) {
      const bytes = unlessRefused(() => this.read(path)) ?? Buffer.alloc(0);
      this.texts.set(path, unlessRefused(() => decode(bytes, path).text) ?? bytes.toString());
    }
    return this.texts.get(path)!;
  }

  files(pattern: RegExp): string[] {
    return [...this.entries.keys()].filter((path) => pattern.test(path) && this.isFile(path));
  }

  below(folder: string): string[] {
    return [...this.entries.keys()].filter((path) => path.startsWith(`${folder}/`));
  }

  /** Paths that Windows would take for this one. */
  otherSpellings(path: string): string[] {
    return (this.spellings.get(path.toLowerCase()) ?? []).filter((other) => other !== path);
  }

  /** Why `path` cannot safely be written or deleted, and what to do, if it cannot. */
  obstacleTo(path: string): string | undefined {
    const present = [...foldersAbove(path), path].filter((step) => this.has(step));
    for (const step of present) {
      const { kind, isLink } = this.entries.get(step)!;
      if (isLink)
        return `${this.full(step)} is a link, and Gravehand never writes through one. Put the real file or folder there.`;
      if (step !== path && kind !== "folder") return `${this.full(step)} must be a folder. Rename the file.`;
    }
    const folder = present.findLast((step) => step !== path) ?? "";
    const blocked = (this.isFile(path) ? [path, folder] : [folder])
      .map((each) => this.full(each))
      .find((each) => existsSync(each) && isReadOnly(each));
    return blocked && `${blocked} is read-only. Make it writable.`;
  }

  private list(folder: string): void {
    for (const child of readdirSync(this.full(folder), { withFileTypes: true })) {
      const path = posix.join(folder, child.name);
      const entry = this.describe(path, child);
      this.entries.set(path, entry);
      this.spellings.set(path.toLowerCase(), [...this.otherSpellings(path), path]);
      const isSearched = entry.kind === "folder" && (folder !== "" || SEARCHED.includes(path));
      if (isSearched && (!entry.isLink || this.leadsSomewhereNew(path))) this.list(path);
    }
  }

  private describe(path: string, child: Dirent): Entry {
    const isLink = child.isSymbolicLink();
    const target = isLink && existsSync(this.full(path)) ? statSync(this.full(path)) : child;
    return { kind: target.isFile() ? "file" : target.isDirectory() ? "folder" : "other", isLink };
  }

  /** A linked folder can hold scripts whose names matter, but it can also lead in a circle. */
  private leadsSomewhereNew(link: string): boolean {
    const [target, root] = [this.full(link), this.root].map((path) => join(realpathSync(path), sep));
    const isNew = !target.startsWith(root) && !root.startsWith(target) && !this.followed.has(target);
    this.followed.add(target);
    return isNew;
  }
}

/** Stops before anything is written, and names every problem at once. */
export function refuseAny(problems: (string | undefined)[]): void {
  const distinct = [...new Set(problems)].filter((problem) => problem !== undefined);
  if (distinct.length > 0) throw new Refusal(`${distinct.join("\n")}\n${NOTHING_CHANGED}`);
}
