import { Command, InvalidArgumentError } from "commander";
import { runLua } from "../lib/emulator/host/run-lua";
import { readWorldFiles } from "../lib/emulator/host/world-files";
import { Refusal } from "../lib/refusal";

const MAX_SECONDS = 86_400;
const MAX_PLAYERS = 100;
const MAX_SEED = 2 ** 31 - 1;

const PROGRAM = `
return emulator.runHeadless(image, input, function(level, text, where)
  local line = where == "server" and text or ("[" .. where .. "] " .. text)
  if level == "log" then print(line) else io.stderr:write(level, ": ", line, "\\n") end
end)`;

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
  .addHelpText("after", EXAMPLES)
  .action(async (dir: string, options: { eval?: string }) => {
    if (options.eval === undefined && readWorldFiles(dir).length === 0) {
      throw new Refusal(`${dir} holds no .mlua file. If it is TypeScript, run gravehand build on it first.`);
    }
    const isClean = (await runLua(PROGRAM, { folders: [dir], input: options })) === "true";
    if (!isClean) process.exitCode = 1;
  });
