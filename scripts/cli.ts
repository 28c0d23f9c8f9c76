import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { isFileSystemError, reportFailure } from "../lib/failure";
import { inPackage } from "../lib/package-root";
import { Refusal } from "../lib/refusal";

const COMMANDS = [
  "init",
  "build",
  "ui",
  "sync",
  "run",
  "check",
  "types",
  "preview",
  "sim",
  "overrides",
  "texts",
  "art",
  "test",
  "pack",
];
const EXIT_REFUSED = 1;
const EXIT_USAGE = 2;

const EXAMPLES = `
Examples:
  gravehand preview                  play the game in a browser
  gravehand sync "D:/MSW/My World"   install it into a Maker workspace
  gravehand sync --help              the options and examples of one command`;

/** Loads only the command asked for, because some of them pull in a whole compiler. */
async function createProgram(wanted: string | undefined): Promise<Command> {
  const manifest = JSON.parse(readFileSync(inPackage("package.json"), "utf8"));
  const program = new Command("gravehand")
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText("after", EXAMPLES)
    .showHelpAfterError("Add --help to see the usage.")
    .exitOverride();
  for (const name of COMMANDS.includes(wanted ?? "") ? [wanted] : COMMANDS) {
    const { command } = (await import(`./${name}.ts`)) as { command: Command };
    program.addCommand(command.copyInheritedSettings(program));
  }
  return program;
}

export async function main(args: string[]): Promise<void> {
  try {
    const program = await createProgram(args[0]);
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
    } else if (error instanceof Refusal || isFileSystemError(error)) {
      reportFailure(error);
      process.exitCode = EXIT_REFUSED;
    } else {
      throw error;
    }
  }
}
