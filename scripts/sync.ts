import { Command, Option } from "commander";
import { applyPlan } from "../lib/workspace/sync/apply";
import { planRemoval, planSync, type Plan } from "../lib/workspace/sync/plan";
import { describePlan } from "../lib/workspace/sync/report";
import { readShipment } from "../lib/workspace/sync/shipment";
import { requireExtendedScripts, requireWorkspace } from "../lib/workspace/sync/workspace";

interface Options {
  dryRun?: boolean;
  probe?: boolean;
  remove?: boolean;
}

const EXAMPLES = `
Examples:
  gravehand sync "D:/MSW/My World"            install the game, or update it
  gravehand sync "D:/MSW/My World" --dry-run  list what that would change
  gravehand sync "D:/MSW/My World" --remove   take it out again`;

export const command = new Command("sync")
  .description("Install the game into a Maker workspace, update it, or take it out.")
  .argument("<workspace>", "the LocalWorkspace folder, which holds Global, map and ui")
  .option("--dry-run", "print the plan and change nothing")
  .option("--probe", "add scripts that test our assumptions about Maker; the next plain sync removes them")
  .addOption(
    new Option("--remove", "take the game out, and leave the workspace as it was").conflicts("probe"),
  )
  .addHelpText("after", EXAMPLES)
  .action(async (workspace: string, options: Options) => {
    carryOut(options.remove ? planRemoval(workspace) : await planInstall(workspace, options), options);
  });

/** The workspace is looked at first, and the compiler loaded only then, so that a wrong folder costs no wait. */
async function planInstall(workspace: string, { probe }: Options): Promise<Plan> {
  requireExtendedScripts(requireWorkspace(workspace));
  const { buildGame } = await import("./game/build-game");
  const game = readShipment(await buildGame());
  const probes = probe ? (await import("../lib/probe/probe-files")).probeFiles() : [];
  return planSync(workspace, new Map([...game, ...probes]));
}

function carryOut(plan: Plan, options: Options): void {
  if (!options.dryRun) applyPlan(plan);
  console.log(describePlan(plan, options));
}
