import { spawnSync } from "node:child_process";
import { inPackage } from "../../lib/package-root";
import { NODE_FLAGS } from "../../scripts/test/node-flags";

/** Node's arguments for the real command line. */
export const GRAVEHAND = [...NODE_FLAGS, inPackage("scripts/gravehand.js")];

export function gravehand(...args: string[]) {
  return spawnSync(process.execPath, [...GRAVEHAND, ...args], { encoding: "utf8" });
}
