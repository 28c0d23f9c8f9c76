import { rmdirSync, statSync, unlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { isDiskFull, isFileSystemError } from "../../failure";
import { Refusal } from "../../refusal";
import { ChangedMeanwhile, requireUnchanged, STATE_FOLDER, writeAtomically } from "../files";
import { union, type Step } from "./draft";
import { NOTHING_CHANGED } from "./inventory";
import type { Plan } from "./plan";

/** The coarsest clock among the file systems that Windows uses. */
const FILE_TIME_STEP_MS = 2000;
const MOST_ATTEMPTS = 10;
/** What the system answers when a file has gone, or a folder has filled, since the plan was made. */
const STALE_CODES = ["ENOENT", "ENOTEMPTY"];

/**
 * Plans and applies. Maker may save at any moment: the plan is then made again from what it saved. Gives all the steps
 * that were taken.
 */
export function carryOut(makePlan: () => Plan): Plan {
  const steps: Step[] = [];
  let notes: string[] = [];
  for (let attempt = 1; ; attempt++) {
    try {
      const plan = makePlan();
      notes = union(notes, plan.notes);
      applyPlan(plan, (step) => steps.push(step));
      return { ...plan, steps, notes };
    } catch (error) {
      if (error instanceof ChangedMeanwhile && attempt < MOST_ATTEMPTS) continue;
      if (error instanceof Refusal && steps.length > 0)
        error.message = error.message.replace(NOTHING_CHANGED, "Only some of the files were changed.");
      throw error;
    }
  }
}

export function applyPlan({ root, steps, seen }: Plan, onDone?: (step: Step) => void): void {
  const expected = new Map(seen);
  for (const step of steps) {
    const path = join(root, step.path);
    const outcome = "bytes" in step ? step.bytes : undefined;
    const guard = (): void => {
      if (expected.has(step.path)) requireUnchanged(path, expected.get(step.path), outcome);
    };
    try {
      applyStep(root, step, guard);
    } catch (error) {
      throw isFileSystemError(error) ? explain(error, path) : error;
    }
    if (expected.has(step.path)) expected.set(step.path, outcome);
    onDone?.(step);
  }
}

/** Files are prepared in our own folder, where Maker cannot come upon half of one. */
function applyStep(root: string, step: Step, guard: () => void): void {
  const path = join(root, step.path);
  if ("bytes" in step) return writeAtomically(path, step.bytes, join(root, STATE_FOLDER), guard);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return;
  guard();
  if (step.action === "touch")
    utimesSync(path, stats.atime, new Date(Math.max(Date.now(), stats.mtimeMs + FILE_TIME_STEP_MS)));
  else if (stats.isDirectory()) rmdirSync(path);
  else unlinkSync(path);
}

function explain(error: NodeJS.ErrnoException, path: string): Refusal {
  if (STALE_CODES.includes(error.code!)) return new ChangedMeanwhile(path);
  const cause = isDiskFull(error)
    ? "the disk is full.\nFree some space."
    : `${error.message}\nIf a program holds it open, close that.`;
  return new Refusal(
    `Could not change ${path}: ${cause} Then run the same command again, and it will finish the job.`,
  );
}
