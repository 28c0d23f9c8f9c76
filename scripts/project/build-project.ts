/** Builds all that a project puts in its world: the game with its overrides, and the creator's scripts and UI. */
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { CACHE_FOLDER } from "../../lib/cache";
import { readShipment } from "../../lib/compiler/output";
import { Refusal } from "../../lib/refusal";
import { watchFolders, type Watcher } from "../../lib/watch";
import { digest, writeAtomically } from "../../lib/workspace/files";
import { readJsonFile, valueAt } from "../../lib/workspace/json/read";
import type { Shipment } from "../../lib/workspace/sync/shipment";
import { requireWorkspace } from "../../lib/workspace/sync/workspace";
import { regenerate } from "../../lib/workspace/ui/regenerate";
import { buildGame, buildIfStale, type GameSettings } from "../game/build-game";
import { overridesInputs } from "../game/overrides";
import { artFolders } from "../pictures/sources";
import { writeGenerated } from "./generated";
import { overridesSchema } from "./overrides-schema";
import { handlesOf, loadOwnGroups, uiFolderOf } from "./own-ui";
import type { Project } from "./project";
import { worldTypes } from "./world-types";

/** Where the project's scripts are in MyDesk, and how the names of its modules start. */
const OWN_SCRIPTS = { folder: "Project", prefix: "My" };

export function cacheOf({ root }: Project, part: string): string {
  return join(CACHE_FOLDER, "projects", digest(root), part);
}

/** A folder that is missing is never taken for one whose files were all deleted. */
function requireFolders(project: Project): void {
  requireWorkspace(project.workspace);
  const missing = [join(project.root, "src"), uiFolderOf(project)].find((folder) => !existsSync(folder));
  if (missing) throw new Refusal(`${missing} is missing. Restore it, or make an empty one.`);
}

/** Brings the generated files up to date, and gives the game's build, if the project has the game, and its own groups. */
export async function prepareProject(
  project: Project,
  settings: GameSettings,
  skipsGame = false,
): Promise<{ game: string[]; ui: Shipment }> {
  requireFolders(project);
  if (project.hasGame) writeGenerated(project, "overrides.schema.json", await overridesSchema());
  const game = project.hasGame && !skipsGame ? [await buildGame(settings)] : [];
  writeGenerated(
    project,
    "world.d.ts",
    worldTypes(project, new Map(game.flatMap((folder) => [...readShipment(folder)]))),
  );
  const groups = await loadOwnGroups(project);
  writeGenerated(project, "ui.ts", handlesOf(groups));
  const files = groups.map((group) => regenerate(group, uiFolderOf(project), false));
  for (const { path, bytes, changed } of files) if (changed) writeAtomically(path, bytes);
  return { game, ui: new Map(files.map(({ path, bytes }) => [`ui/${basename(path)}`, bytes])) };
}

/** Scripts may import from these. */
function dependencyFolders({ root }: Project): string[] {
  const manifest = join(root, "package.json");
  const dependencies = existsSync(manifest) ? valueAt(readJsonFile(manifest), "dependencies") : undefined;
  return Object.keys(dependencies ?? {})
    .filter((name) => name !== "gravehand")
    .map((name) => join(root, "node_modules", name));
}

/** Gives the folders that it has built. */
export async function buildProject(project: Project, settings: GameSettings): Promise<string[]> {
  const { game, ui } = await prepareProject(project, settings);
  const [sourceDir, outDir] = [join(project.root, "src"), cacheOf(project, "build")];
  await buildIfStale(
    outDir,
    { folders: [sourceDir, uiFolderOf(project), ...dependencyFolders(project)], files: [] },
    async () => {
      console.error("Building your scripts…");
      const [{ compile }, { scriptsOf, writeScripts }] = await Promise.all([
        import("../../lib/compiler/compile"),
        import("../../lib/compiler/output"),
      ]);
      const scripts = scriptsOf(compile({ sourceDir, ...OWN_SCRIPTS, usesDiskCache: true }));
      writeScripts(outDir, scripts, { data: new Map(ui) });
    },
  );
  return [...game, outDir];
}

/** Builds now and after each saved edit, in the project or to a script of its world. */
export function watchProject(
  project: Project,
  settings: GameSettings,
  onBuilt: (builds: string[]) => void | Promise<void>,
  onFailed: (error: Error) => void,
): Watcher {
  const { root, workspace } = project;
  const paths = [
    join(root, "src"),
    uiFolderOf(project),
    join(workspace, "RootDesk"),
    artFolders(settings.overrides)[0],
  ];
  return watchFolders(
    [
      ...paths,
      ...dependencyFolders(project),
      ...overridesInputs(settings.overrides),
      ...(settings.overrides ? [settings.overrides] : []),
    ],
    async () => onBuilt(await buildProject(project, settings)),
    onFailed,
    /\.(ts|mlua|sprite|svg|png)$/,
  );
}
