import { statSync } from "node:fs";
import { Command } from "commander";
import { formatApi, readWorkspaceApi } from "../lib/msw/declarations";
import { generateTypings } from "../lib/msw/typings";
import { Refusal } from "../lib/refusal";
import { writeAtomically } from "../lib/workspace/files";
import { isWorkspace } from "../lib/workspace/sync/workspace";
import { findOverrides } from "./game/overrides";
import { GENERATED_FOLDER } from "./project/generated";
import { findProject, PROJECT_FILE } from "./project/project";

const EXAMPLES = `
Examples:
  gravehand types "D:/MSW/My World"                     print the typings
  gravehand types "D:/MSW/My World" --out engine.d.ts   write them to a file`;

interface Options {
  out?: string;
  json?: boolean;
}

function engineTypes(workspace: string, options: Options): void {
  if (options.out !== undefined && statSync(options.out, { throwIfNoEntry: false })?.isDirectory())
    throw new Refusal(`${options.out} is a folder. Give --out a file, such as engine.d.ts.`);
  const api = readWorkspaceApi(workspace);
  const text = options.json ? formatApi(api) : generateTypings(api);
  if (options.out === undefined) {
    process.stdout.write(text);
    return;
  }
  writeAtomically(options.out, text);
  console.log(
    `Wrote ${Object.keys(api.types).length} types of CoreVersion ${api.coreVersion} to ${options.out}.`,
  );
}

async function types(workspace: string | undefined, options: Options, self: Command): Promise<void> {
  if (workspace !== undefined) return engineTypes(workspace, options);
  const project = Object.keys(options).length === 0 ? findProject() : undefined;
  if (project === undefined) self.error("error: missing required argument 'workspace'");
  // npm install runs this, on a teammate's machine too, where the world may be somewhere else.
  if (!isWorkspace(project.workspace))
    return console.error(
      `${project.workspace} is not a Maker workspace. Correct "workspace" in ${PROJECT_FILE}.`,
    );
  const { prepareProject } = await import("./project/build-project");
  await prepareProject(project, { overrides: findOverrides(undefined) });
  console.log(`${GENERATED_FOLDER} is up to date.`);
}

export const command: Command = new Command("types")
  .description("generate typings of the whole engine API from a workspace's .d.mlua files")
  .argument("[workspace]", "a Maker LocalWorkspace; in a project, leave it out to refresh the world's types")
  .option("--out <file>", "write to this file instead of standard output")
  .option("--json", "give the table of signatures instead of TypeScript")
  .addHelpText("after", EXAMPLES)
  .action(types);
