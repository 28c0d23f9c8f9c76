// `npm run soak`: the long campaigns of docs/saves.md and docs/typescript.md. The specs run each of them briefly.
import { spawnSync } from "node:child_process";
import { Argument, Command, InvalidArgumentError } from "commander";
import { findNativeLua } from "../../lib/emulator/host/run-lua";
import { PACKAGE_ROOT } from "../../lib/package-root";
import { comparePrograms, describeDifference } from "./programs/campaign";

const FULL_SIZES = {
  storage: 10_000,
  malformed: 100_000,
  crowd: 1800,
  career: 20,
  journey: 30,
  programs: 20_000,
};
type Campaign = keyof typeof FULL_SIZES;
const CAMPAIGNS = Object.keys(FULL_SIZES) as Campaign[];

function wholeFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least}.`);
  };
}

function rounded(_key: string, value: unknown): unknown {
  return typeof value === "number" ? Number(value.toFixed(3)) : value;
}

interface Report {
  passed: boolean;
}

function playInLua(campaign: Campaign, size: number, seed: number): Report {
  const lua = findNativeLua();
  if (!lua)
    program.error("This campaign needs Lua 5.3 on the PATH, as lua5.3 or lua. Install it from lua.org.");
  const { status, stdout } = spawnSync(lua, ["scripts/soak/play.lua", campaign, `${size}`, `${seed}`], {
    cwd: PACKAGE_ROOT,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return status === 0 ? (JSON.parse(stdout) as Report) : { passed: false };
}

function playPrograms(size: number, seed: number): Report {
  const { examples, ...report } = comparePrograms(size, seed);
  for (const example of examples) console.error(describeDifference(example));
  return report;
}

function passes(campaign: Campaign, size: number, seed: number): boolean {
  console.error(`Playing the ${campaign} campaign at size ${size}. A full one takes minutes.`);
  const report = campaign === "programs" ? playPrograms(size, seed) : playInLua(campaign, size, seed);
  console.log(JSON.stringify({ campaign, ...report }, rounded, 2));
  return report.passed;
}

const program: Command = new Command("npm run soak --")
  .description("Plays the long campaigns, and exits with 1 if one fails.")
  .addArgument(new Argument("[campaign]", "one campaign, in place of all").choices(CAMPAIGNS))
  .option(
    "--size <n>",
    "joins (storage), calls (malformed), simulated seconds (crowd), most runs (career), most deaths (journey) or programs",
    wholeFrom(10),
  )
  .option("--seed <n>", "decides everything that happens", wholeFrom(0), 1)
  .addHelpText("after", "\nExample:\n  npm run soak -- storage --size 500 --seed 7")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action((only: Campaign | undefined, { size, seed }: { size?: number; seed: number }) => {
    const results = (only ? [only] : CAMPAIGNS).map((name) => passes(name, size ?? FULL_SIZES[name], seed));
    process.exitCode = results.every(Boolean) ? 0 : 1;
  });

program.parse();
