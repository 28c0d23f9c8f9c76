// `npm run soak`: the long campaigns of docs/saves.md, on native Lua. The specs run each of them briefly.
import { spawnSync } from "node:child_process";
import { Argument, Command, InvalidArgumentError } from "commander";
import { findNativeLua } from "../../lib/emulator/host/run-lua";
import { PACKAGE_ROOT } from "../../lib/package-root";

const FULL_SIZES = { storage: 10_000, malformed: 100_000, crowd: 1800 };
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

function passes(lua: string, campaign: Campaign, size: number, seed: number): boolean {
  console.error(`Playing the ${campaign} campaign at size ${size}. A full one takes minutes.`);
  const { status, stdout } = spawnSync(lua, ["scripts/soak/play.lua", campaign, `${size}`, `${seed}`], {
    cwd: PACKAGE_ROOT,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (status !== 0) return false;
  const report = JSON.parse(stdout) as { passed: boolean };
  console.log(JSON.stringify({ campaign, ...report }, rounded, 2));
  return report.passed;
}

const program: Command = new Command("npm run soak --")
  .description("Plays the shared-world campaigns, and exits with 1 if one misses its mark.")
  .addArgument(new Argument("[campaign]", "one campaign, in place of all").choices(CAMPAIGNS))
  .option("--size <n>", "joins (storage), calls (malformed) or simulated seconds (crowd)", wholeFrom(10))
  .option("--seed <n>", "decides everything that happens", wholeFrom(0), 1)
  .addHelpText("after", "\nExample:\n  npm run soak -- storage --size 500 --seed 7")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action((only: Campaign | undefined, { size, seed }: { size?: number; seed: number }) => {
    const lua = findNativeLua();
    if (!lua)
      program.error("The campaigns need Lua 5.3 on the PATH, as lua5.3 or lua. Install it from lua.org.");
    const results = (only ? [only] : CAMPAIGNS).map((name) =>
      passes(lua, name, size ?? FULL_SIZES[name], seed),
    );
    process.exitCode = results.every(Boolean) ? 0 : 1;
  });

program.parse();
