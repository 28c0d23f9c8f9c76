import { Argument, Command, InvalidArgumentError } from "commander";
import { createHash } from "node:crypto";
import { findOverrides, overridesOption } from "./game/overrides";

export interface SimOptions {
  runs: number;
  seed: number;
  /** The path of an overrides file. */
  overrides?: string;
}

export interface SimReport {
  runs: number;
  wins: number;
  errors: number;
  digest: string | number;
}

interface Sim {
  simulate(options: SimOptions): SimReport | Promise<SimReport>;
  describe(report: SimReport): string;
}

const DEFAULT_RUNS: Record<string, number> = { combat: 100, survival: 5, adventure: 20 };
const MAX_RUNS = 1_000_000;
const SEED_LIMIT = 2 ** 31;

const EXAMPLES = `
Examples:
  gravehand sim combat                            100 card fights, as a table
  gravehand sim adventure --runs 500 --json       a balance report for a program to read
  gravehand sim survival --overrides harder.json  how your own numbers play`;

function parseRuns(text: string): number {
  const runs = Number(text);
  if (Number.isInteger(runs) && runs >= 1 && runs <= MAX_RUNS) return runs;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_RUNS}.`);
}

/** A small whole number is itself; any other text is hashed, so a word serves as a seed too. */
function parseSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < SEED_LIMIT) return Number(text);
  return createHash("sha256").update(text).digest().readUInt32BE() % SEED_LIMIT;
}

export const command = new Command("sim")
  .description("let bots play the built game, and report how they did")
  .addArgument(new Argument("<mode>", "what to play").choices(Object.keys(DEFAULT_RUNS)))
  .option("--runs <n>", "how many games (default: 100 fights, 5 arenas or 20 adventures)", parseRuns)
  .option("--seed <s>", "the same seed gives the same digest", parseSeed, 1)
  .option("--json", "print the report as JSON")
  .addOption(overridesOption())
  .addHelpText("after", EXAMPLES)
  .action(
    async (
      mode: string,
      { runs = DEFAULT_RUNS[mode], seed, json, overrides }: SimOptions & { json?: boolean },
    ) => {
      const sim: Sim = await import(`./sim/${mode}.ts`);
      const report = await sim.simulate({ runs, seed, overrides: findOverrides(overrides) });
      console.log(json ? JSON.stringify(report) : sim.describe(report));
      if (report.errors > 0) process.exitCode = 1;
    },
  );
