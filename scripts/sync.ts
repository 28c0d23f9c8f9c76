import { Command, Option } from "commander";
import { reportFailure } from "../lib/failure";
import { applyPlan } from "../lib/workspace/sync/apply";
import { planRemoval, planSync, type Plan } from "../lib/workspace/sync/plan";
import { describePlan } from "../lib/workspace/sync/report";
import { readShipment } from "../lib/workspace/sync/shipment";
import { requireExtendedScripts, requireWorkspace } from "../lib/workspace/sync/workspace";
import { findOverrides, overridesOption } from "./game/overrides";

interface Options {
  dryRun?: boolean;
  overrides?: string;
  probe?: boolean;
  remove?: boolean;
  watch?: boolean;
}

const EXAMPLES = `
Examples:
  gravehand sync "D:/MSW/My World"            install the game, or update it
  gravehand sync "D:/MSW/My World" --dry-run  list what that would change
  gravehand sync "D:/MSW/My World" --watch    update it after each saved edit
  gravehand sync "D:/MSW/My World" --remove   take it out again`;

const PROBE_STEPS =
  "Then press Play, press Tab and Escape, and after 20 seconds read the [probe] lines in Maker's console.";

export const command = new Command("sync")
  .description("install the game into a Maker workspace, update it, or take it out")
  .argument("<workspace>", "the LocalWorkspace folder, which holds Global, map and ui")
  .option("--dry-run", "print the plan and change nothing")
  .option("--probe", "add scripts that test our assumptions about Maker; the next plain sync removes them")
  .addOption(new Option("--watch", "sync again after each saved edit").conflicts("dryRun"))
  .addOption(
    new Option("--remove", "take the game out, and leave the workspace as it was").conflicts([
      "probe",
      "watch",
    ]),
  )
  .addOption(overridesOption())
  .addHelpText("after", EXAMPLES)
  .action(async (workspace: string, options: Options) => {
    if (options.remove) carryOut(planRemoval(workspace), options);
    else await install(workspace, options);
  });

/** The workspace is looked at first, and the compiler loaded only then, so that a wrong folder costs no wait. */
async function install(workspace: string, options: Options): Promise<void> {
  requireExtendedScripts(requireWorkspace(workspace));
  const overrides = findOverrides(options.overrides);
  const { buildGame, watchGame } = await import("./game/build-game");
  const probes = options.probe ? (await import("../lib/probe/probe-files")).probeFiles() : [];
  const syncBuild = (built: string): void =>
    carryOut(planSync(workspace, new Map([...readShipment(built), ...probes])), options);
  if (options.watch) {
    console.error("Each saved edit will be synced. Ctrl+C stops.");
    await watchGame(syncBuild, reportFailure, { overrides });
  } else {
    syncBuild(await buildGame({ overrides }));
  }
}

function carryOut(plan: Plan, options: Options): void {
  if (!options.dryRun) applyPlan(plan);
  console.log(describePlan(plan, options));
  if (options.probe && !options.dryRun) console.log(PROBE_STEPS);
}
