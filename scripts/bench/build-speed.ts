import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const RUN = fileURLToPath(new URL("build-once.ts", import.meta.url));
const ROUNDS = 2;

/** Each side gets a new process, so that neither finds the other's parsed files or compiled code. */
function cpuSecondsOf(side: "ours" | "stock"): number {
  return Number(
    execFileSync(process.execPath, ["--import", import.meta.resolve("tsx"), RUN, side], { encoding: "utf8" }),
  );
}

/** The CPU time of a cold build of the game's scripts over stock TypeScriptToLua's, from each side's best round. */
export function measureBuildSpeed(): { buildVsStock: number } {
  const rounds = Array.from({ length: ROUNDS }, () => [cpuSecondsOf("ours"), cpuSecondsOf("stock")]);
  const [ours, stock] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
  return { buildVsStock: ours / stock };
}
