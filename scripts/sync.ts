import { join, resolve } from "node:path";
import { Command, Option } from "commander";
import { reportFailure } from "../lib/failure";
import { carryOut } from "../lib/workspace/sync/apply";
import { Inventory } from "../lib/workspace/sync/inventory";
import { MANIFEST_PATH } from "../lib/workspace/sync/manifest";
import type { Plan } from "../lib/workspace/sync/plan";
import { planRemoval, planSync } from "../lib/workspace/sync/plan-sync";
import { describePlan } from "../lib/workspace/sync/report";
import { requireExtendedScripts, requireWorkspace } from "../lib/workspace/sync/workspace";
import { openingNotice } from "./game/opening-notice";
import { findOverrides, overridesOption } from "./game/overrides";
import { artFolders } from "./pictures/sources";
import type { Target } from "./project/builds";
import { findProject } from "./project/project";
import { generatedFiles } from "./game/traces";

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
  .argument(
    "[workspace]",
    "the LocalWorkspace folder, which holds Global, map and ui (default: the project's)",
  )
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
  .action(async (named: string | undefined, options: Options, self: Command) => {
    const workspace =
      named ?? findProject()?.workspace ?? self.error("error: missing required argument 'workspace'");
    if (options.remove) await remove(workspace, options);
    else await install(workspace, options);
  });

function targetOf(workspace: string, options: Options): Target {
  const project = findProject();
  return {
    project: project && { ...project, workspace: resolve(workspace) },
    settings: { overrides: findOverrides(options.overrides) },
  };
}

/** The workspace is looked at first, and the compiler loaded only then, so that a wrong folder costs no wait. */
async function install(workspace: string, options: Options): Promise<void> {
  requireExtendedScripts(requireWorkspace(workspace));
  const { buildAll, shipmentOf, watchAll } = await import("./project/builds");
  const { WorkspaceArt } = await import("./pictures/in-workspace");
  const probes = options.probe ? (await import("../lib/probe/probe-files")).probeFiles() : [];
  const { engineWarning } = await import("../lib/checker/engine-warning");
  const target = targetOf(workspace, options);
  const art = new WorkspaceArt(requireWorkspace(workspace), target.settings.overrides);
  target.settings.importedArt = art.ruids;
  target.settings.alsoWatch = [join(workspace, "RootDesk/MyDesk"), ...artFolders(target.settings.overrides)];
  let isFirst = true;
  const syncBuild = (builds: string[]): void => {
    const shipment = new Map([...shipmentOf(builds), ...probes]);
    perform(
      () => planSync(workspace, shipment, generatedFiles, art.record),
      options,
      (plan) => [isFirst && openingNotice(plan, shipment), art.news()].filter(Boolean).join("\n"),
    );
    const warning = isFirst && engineWarning(workspace, shipment);
    if (warning) console.error(warning);
    isFirst = false;
  };
  if (options.watch) {
    console.error("Each saved edit will be synced. Ctrl+C stops.");
    await watchAll(target, syncBuild, reportFailure);
  } else {
    syncBuild(await buildAll(target));
  }
}

/** A clone may lack the manifest. The game's files are then known by their names, for which it has to be built. */
async function remove(workspace: string, options: Options): Promise<void> {
  const inventory = new Inventory(requireWorkspace(workspace));
  if (inventory.has(MANIFEST_PATH) || generatedFiles(inventory).length === 0)
    return perform(() => planRemoval(workspace, generatedFiles), options);
  const { buildAll, shipmentOf } = await import("./project/builds");
  const shipment = shipmentOf(await buildAll(targetOf(workspace, options)));
  perform(() => planRemoval(workspace, generatedFiles, shipment), options);
}

function perform(
  makePlan: () => Plan,
  options: Options,
  noticeOf?: (plan: Plan) => string | false | undefined,
): void {
  const plan = options.dryRun ? makePlan() : carryOut(makePlan);
  const notice = noticeOf?.(plan);
  console.log(describePlan({ ...plan, notes: notice ? [...plan.notes, notice] : plan.notes }, options));
  if (options.probe && !options.dryRun) console.log(PROBE_STEPS);
}
