/** The files that Gravehand keeps up to date in a project, for its editor and its scripts. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../lib/refusal";
import { writeAtomically } from "../../lib/workspace/files";
import { readText } from "../../lib/workspace/json/read";
import type { Project } from "./project";

export const GENERATED_FOLDER = "src/generated";
export const GENERATED_MARK = "Written by Gravehand, which replaces any edit.";

/** It writes only what has changed, so that a watcher comes to rest. */
export function writeGenerated({ root }: Project, name: string, text: string): void {
  const path = join(root, GENERATED_FOLDER, name);
  const present = existsSync(path) ? readText(path) : GENERATED_MARK;
  if (!present.includes(GENERATED_MARK))
    throw new Refusal(`${path} is yours, and Gravehand needs that name. Move it out of ${GENERATED_FOLDER}.`);
  if (present !== text) writeAtomically(path, text);
}
