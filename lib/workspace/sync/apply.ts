import { rmdirSync, statSync, unlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { isFileSystemError } from "../../failure";
import { Refusal } from "../../refusal";
import { STATE_FOLDER, writeAtomically } from "../files";
import type { Step } from "./draft";
import type { Plan } from "./plan";

/** The coarsest clock among the file systems that Windows uses. */
const FILE_TIME_STEP_MS = 2000;

export function applyPlan({ root, steps }: Plan): void {
  for (const step of steps) {
    try {
      applyStep(root, step);
    } catch (error) {
      if (!isFileSystemError(error)) throw error;
      throw new Refusal(
        `Could not change ${join(root, step.path)}: ${error.message}\n` +
          "If a program holds it open, close that. Then run the same command again, and it will finish the job.",
      );
    }
  }
}

/** Files are prepared in our own folder, where Maker cannot come upon half of one. */
function applyStep(root: string, step: Step): void {
  const path = join(root, step.path);
  if ("bytes" in step) return writeAtomically(path, step.bytes, join(root, STATE_FOLDER));
  const stats = statSync(path);
  if (step.action === "touch")
    utimesSync(path, stats.atime, new Date(Math.max(Date.now(), stats.mtimeMs + FILE_TIME_STEP_MS)));
  else if (stats.isDirectory()) rmdirSync(path);
  else unlinkSync(path);
}
