import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../lib/package-root";

/** Runs the real command line. */
export function gravehand(...args: string[]) {
  return spawnSync(process.execPath, [join(PACKAGE_ROOT, "scripts/gravehand.js"), ...args], {
    encoding: "utf8",
  });
}
