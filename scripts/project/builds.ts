/** What a command builds: a project if it is run in one, and otherwise the game alone. */
import { basename } from "node:path";
import { readShipment } from "../../lib/compiler/output";
import { Refusal } from "../../lib/refusal";
import type { Watcher } from "../../lib/watch";
import type { Shipment } from "../../lib/workspace/sync/shipment";
import { buildGame, watchGame, type GameSettings } from "../game/build-game";
import { buildProject, watchProject } from "./build-project";
import type { Project } from "./project";

export interface Target {
  project?: Project;
  settings: GameSettings & { alsoWatch?: string[] };
}

/** Gives the built folders. */
export async function buildAll({ project, settings }: Target): Promise<string[]> {
  return project ? buildProject(project, settings) : [await buildGame(settings)];
}

export async function watchAll(
  { project, settings }: Target,
  onBuilt: (builds: string[]) => void | Promise<void>,
  onFailed: (error: Error) => void,
): Promise<Watcher> {
  if (project) return watchProject(project, settings, onBuilt, onFailed);
  return watchGame((built) => onBuilt([built]), onFailed, settings);
}

/** Everything that the builds ship. All the scripts of a world share one namespace. */
export function shipmentOf(builds: string[]): Shipment {
  const files = builds.flatMap((folder) => [...readShipment(folder)]);
  const names = files.map(([path]) => basename(path).toLowerCase());
  const twin = files.find((_, index) => names.indexOf(names[index]) !== index);
  if (twin) throw new Refusal(`The game has a ${basename(twin[0])} too. Rename yours.`);
  return new Map(files);
}
