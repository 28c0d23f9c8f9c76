import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const RUN = fileURLToPath(new URL("build-once.ts", import.meta.url));

/** Each side gets a new process, so that neither finds the other's parsed files or compiled code. */
function cpuSecondsOf(side: "ours" | "stock"): number {
  return Number(
    execFileSync(process.execPath, ["--import", import.meta.resolve("tsx"), RUN, side], { encoding: "utf8" }),
  );
}

/** The CPU time of a cold build of the game's scripts, as a multiple of stock TypeScriptToLua's on the same sources. */
export function measureBuildSpeed(): { buildVsStock: number } {
  return { buildVsStock: cpuSecondsOf("ours") / cpuSecondsOf("stock") };
}
