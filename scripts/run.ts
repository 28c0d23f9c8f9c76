import { Command, InvalidArgumentError } from "commander";
import { type HeadlessOptions, playHeadless } from "../lib/emulator/host/headless";
import { unloadableInMaker } from "../lib/emulator/host/image";
import { readWorldFiles } from "../lib/emulator/host/world-files";
import { Refusal } from "../lib/refusal";

const MAX_SECONDS = 86_400;
const MAX_PLAYERS = 100;
const MAX_SEED = 2 ** 31 - 1;

const EXAMPLES = `
Examples:
  gravehand run "D:/MSW/My World" --players 2 --seconds 10                   two players join for ten seconds
  gravehand run dist/workspace --eval "log(#_SlayCardCatalog:GetCardIds())"  print a value from the game`;

function upTo(most: number, kind: "number" | "whole number"): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? NaN : Number(text);
    if (value >= 0 && value <= most && (kind === "number" || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${kind} from 0 to ${most}.`);
  };
}

function warnOfMaker(dir: string): void {
  const faults = unloadableInMaker(dir);
  if (faults.length === 0) return;
  const others = faults.length > 1 ? ` See ${faults.length - 1} more with: gravehand check "${dir}"` : "";
  console.error(`warning: Maker would refuse ${faults[0]}${others}`);
}

export const command = new Command("run")
  .description("play a folder of scripts in the emulator, with no window")
  .argument("<dir>", "a Maker workspace, a build, or any folder of .mlua files")
  .option("--eval <lua>", "Lua to run on the server once play has begun")
  .option(
    "--seconds <n>",
    "game time to play after that (default: until the Lua ends)",
    upTo(MAX_SECONDS, "number"),
  )
  .option("--players <n>", "clients that join first", upTo(MAX_PLAYERS, "whole number"), 0)
  .option("--seed <n>", "decides random numbers and the order of scripts", upTo(MAX_SEED, "whole number"), 1)
  .option("--world-id <id>", "what Environment.WorldId says, for a game whose data depends on it")
  .addHelpText("after", EXAMPLES)
  .action(async (dir: string, options: HeadlessOptions) => {
    if (options.eval === undefined && readWorldFiles(dir).length === 0) {
      throw new Refusal(`${dir} holds no .mlua file. If it is TypeScript, run gravehand build on it first.`);
    }
    const isClean = await playHeadless(dir, options);
    warnOfMaker(dir);
    if (!isClean) process.exitCode = 1;
  });
