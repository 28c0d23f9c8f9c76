import { statSync } from "node:fs";
import { Command } from "commander";
import { formatApi, readWorkspaceApi } from "../lib/msw/declarations";
import { generateTypings } from "../lib/msw/typings";
import { Refusal } from "../lib/refusal";
import { writeAtomically } from "../lib/workspace/files";

const EXAMPLES = `
Examples:
  gravehand types "D:/MSW/My World"                     print the typings
  gravehand types "D:/MSW/My World" --out engine.d.ts   write them to a file`;

function types(workspace: string, options: { out?: string; json?: boolean }): void {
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

export const command: Command = new Command("types")
  .description("generate typings of the whole engine API from a workspace's .d.mlua files")
  .argument("<workspace>", "a Maker LocalWorkspace")
  .option("--out <file>", "write to this file instead of standard output")
  .option("--json", "give the table of signatures instead of TypeScript")
  .addHelpText("after", EXAMPLES)
  .action(types);
