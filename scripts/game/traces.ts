import type { Inventory } from "../../lib/workspace/sync/inventory";

const MODULE_PATH = /^RootDesk\/MyDesk\/Gravehand\/Modules\/(.+\/)?Gh\w+\.mlua$/;
const MODULE_MARK = /\bproperty\s+table\s+(Exports|Modules)\b/;
const PROBE_PATH = /^(RootDesk\/MyDesk\/Gravehand\/Probe\/GhProbe\w*\.mlua|ui\/GhProbeGroup\.ui)$/;

/** The files in a workspace that some version of the game generated, known without a manifest. */
export function generatedFiles(inventory: Inventory): string[] {
  const modules = inventory
    .files(MODULE_PATH)
    .filter((path) => MODULE_MARK.test(inventory.readTextIfAble(path)));
  return [...modules, ...inventory.files(PROBE_PATH)];
}
