import type { Manifest } from "./manifest";

/** Where a command notes which files are its own. `sync` and `build` differ in this, and share the rest. */
export interface Ledger {
  /** The file that holds the notes, from the workspace's root. */
  path: string;
  before: Manifest;
  write(manifest: Manifest): Buffer;
  /** Maker respells files and stores settings in them. Where it never comes, comparing bytes is enough. */
  isForMaker: boolean;
  /** Whether another build has this path. Any other file that matches what we ship is taken over. */
  isAnothers?(path: string): boolean;
  /** Who writes the files, as a message names it. */
  author: string;
  /** Why a file that stands in the place of one of ours is not replaced, and what to do. It follows the path. */
  refusalOf(path: string): string;
  /** What to do about a file elsewhere that holds one of our names. */
  adviceOn(path: string): string;
}
