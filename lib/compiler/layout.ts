import { join, resolve } from "node:path";
import { PACKAGE_ROOT } from "../package-root";

/** A path as TypeScript spells it, on Windows too. */
export function normalPath(...parts: string[]): string {
  return resolve(...parts).replaceAll("\\", "/");
}

export const COMPILER_DIR = join(PACKAGE_ROOT, "lib", "compiler");
export const RUNTIME_DIR = normalPath(COMPILER_DIR, "runtime");
/** The folder in the ids of the runtime's modules. */
export const RUNTIME_ID = "@runtime";

/** Where sources are, and what their scripts are called. */
export interface Layout {
  /** Starts the name of every generated script: all scripts of a world share one namespace. */
  prefix: string;
  /** The folder under RootDesk/MyDesk that receives the scripts. */
  folder: string;
  /** Whether the modules of a folder share one Logic. */
  bundles: boolean;
  /** Source folders, each with the start of its modules' ids. Only the first is emitted. */
  roots: { dir: string; id: string }[];
}
