/** Stops a call chain that never waits. Chains that it starts, as by SendEvent, draw on the same budget. */
import { fail } from "../core/lua";

/** Few enough that a script cannot fill the memory between two looks. */
const INSTRUCTIONS_PER_LOOK = 1000;
const MOST_KILOBYTES = 256 * 1024;

export const RAN_TOO_LONG =
  "This script ran too long without waiting, and was stopped. Look for an endless loop.";
const TOOK_TOO_MUCH =
  "This script took over 256 MB without waiting, and was stopped. Look for an endless loop.";

let instructionsLeft = 0;
let kilobyteCeiling = 0;
let verdict: string | undefined;

function isOverCeiling(): boolean {
  if (collectgarbage("count") <= kilobyteCeiling) return false;
  collectgarbage();
  return collectgarbage("count") > kilobyteCeiling;
}

function look(): void {
  instructionsLeft -= INSTRUCTIONS_PER_LOOK;
  verdict ??= instructionsLeft <= 0 ? RAN_TOO_LONG : isOverCeiling() ? TOOK_TOO_MUCH : undefined;
  if (verdict === undefined) return;
  // From here on every instruction fails, so that no pcall can carry on.
  debug.sethook(look, "", 1);
  fail(verdict);
}

/** For a chain that the engine itself starts or wakes. */
export function renewBudget(instructions: number): void {
  instructionsLeft = instructions;
  kilobyteCeiling = collectgarbage("count") + MOST_KILOBYTES;
  verdict = undefined;
}

export function watch(thread: LuaThread): void {
  debug.sethook(thread, look, "", INSTRUCTIONS_PER_LOOK);
}

export function isBudgetSpent(): boolean {
  return verdict !== undefined;
}
