/** A project's world as a sync would leave it, in the cache, so that playing it changes nothing of the creator's. */
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readRecord, RECORD_PATH, writeRecord } from "../../lib/compiler/build-record";
import { readWorldFiles } from "../../lib/emulator/host/world-files";
import { listFiles } from "../../lib/list-files";
import { writeAtomically } from "../../lib/workspace/files";
import { planSync } from "../../lib/workspace/sync/plan-sync";
import { buildGame } from "../game/build-game";
import { findOverrides } from "../game/overrides";
import { generatedFiles } from "../game/traces";
import { buildProject, cacheOf } from "./build-project";
import { shipmentOf } from "./builds";
import { findProject, type Project } from "./project";

export function stageWorld(project: Project, builds: string[]): string {
  const files = new Map(readWorldFiles(project.workspace).map(({ name, bytes }) => [name, bytes]));
  for (const step of planSync(project.workspace, shipmentOf(builds), generatedFiles).steps) {
    if (step.action === "delete") files.delete(step.path);
    else if ("bytes" in step && step.action !== "back up" && step.action !== "record")
      files.set(step.path, step.bytes);
  }
  // With the builds' records, an error names its TypeScript file and line.
  const scripts = Object.assign(
    {},
    ...[project.workspace, ...builds].map((folder) => readRecord(folder).scripts),
  );
  files.set(RECORD_PATH, writeRecord({ scripts, builds: {}, folders: {} }));

  const stage = cacheOf(project, "world");
  for (const [name, bytes] of files) {
    const path = join(stage, name);
    if (!existsSync(path) || !readFileSync(path).equals(bytes)) writeAtomically(path, bytes);
  }
  for (const name of listFiles(stage)) if (!files.has(name)) rmSync(join(stage, name), { force: true });
  return stage;
}

/** What a test plays unless it names folders: the project's world, or without a project the game alone. */
export async function usualWorld(): Promise<string> {
  const project = findProject();
  if (project === undefined) return buildGame();
  return stageWorld(project, await buildProject(project, { overrides: findOverrides(undefined) }));
}
