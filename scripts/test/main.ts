// `npm test`: builds the game, then runs every linter and test, and ends with one line of totals.
// With `--quick`, only what checks a change to the game.
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { PACKAGE_ROOT } from "../../lib/package-root";
import { findLuaTools } from "../lua/lua-tools";
import type { LuaTools } from "../lua/lua-tools";
import { NODE_FLAGS } from "./node-flags";
import { run } from "../lua/shell";
import type { Finished } from "../lua/shell";

interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

interface Step {
  name: string;
  start: () => Promise<Finished>;
  /** Reads a test runner's closing line. A step without it counts as one test. */
  count?: (output: string) => Tally;
}

const TYPESCRIPT_PROJECTS = ["tsconfig.json", "tstl.json", "bots", "lib/emulator/runtime"];

/** The specs that play whole runs or try every control. */
const SLOW_SPECS = ["monkey", "whole_runs", "campaign", "every_control"];
/** Two halves of the game's specs, which take about as long as each other. */
const QUICK_LANES = [
  ["arena", "survival", "input"],
  ["core", "combat", "run", "adventure", "protocol"],
];

function figure(line: string, word: string): number {
  return Number(new RegExp(`(\\d+) ${word}`).exec(line)?.[1] ?? 0);
}

function countVitest(output: string): Tally {
  const line = output.match(/^ +Tests .*/gm)?.at(-1) ?? "";
  return { passed: figure(line, "passed"), failed: figure(line, "failed"), skipped: figure(line, "skipped") };
}

function countBusted(output: string): Tally {
  const line = output.match(/^\d+ success.*/gm)?.at(-1) ?? "";
  const failed = figure(line, "failure") + figure(line, "error");
  return { passed: figure(line, "success"), failed, skipped: figure(line, "pending") };
}

/** The steps of a lane run in turn, the lanes of a stage side by side, and the stages in turn. */
function planStages(lua: LuaTools, isQuick: boolean): Step[][][] {
  const env = "env" in lua ? lua.env : process.env;
  const node = (name: string, script: string, ...args: string[]): Step => ({
    name,
    start: () => run(process.execPath, [...NODE_FLAGS, join(PACKAGE_ROOT, script), ...args], { env }),
  });
  const gravehand = (...args: string[]): Step => node(args.join(" "), "scripts/gravehand.js", ...args);
  const busted = (name: string, ...args: string[]): Step => ({
    name,
    start: () => run("busted", ["-o", "plainTerminal", ...args], { env }),
    count: countBusted,
  });
  const vitest = (...args: string[]): Step => ({
    ...node("vitest", "node_modules/vitest/vitest.mjs", "run", ...args),
    count: countVitest,
  });
  const luaSteps = [
    busted("busted"),
    { name: "luacheck", start: () => run("luacheck", ["-q", "."], { env }) },
  ];
  // The one fight has the bots and the emulator compiled once, not by each test that starts without them.
  const builds = [gravehand("build"), gravehand("sim", "combat", "--runs", "1")];
  const formatting = [node("prettier", "node_modules/prettier/bin/prettier.cjs", "--check", ".")];
  if (isQuick) {
    const exclusions = SLOW_SPECS.map((name) => `--exclude-pattern=${name}`);
    const lanes = QUICK_LANES.map((folders) => [
      busted(`busted ${folders.join(" ")}`, ...exclusions, ...folders.map((folder) => `spec/${folder}`)),
    ]);
    return [[builds, [vitest("spec/content")]], "env" in lua ? lanes : []];
  }
  const bustedAndChecks = [
    ...("env" in lua ? luaSteps : []),
    gravehand("ui", "--check"),
    gravehand("check", "dist/workspace"),
    node("eslint", "node_modules/eslint/bin/eslint.js", "--max-warnings", "0", "."),
    ...TYPESCRIPT_PROJECTS.map((path) =>
      node(`tsc ${path}`, "node_modules/typescript/bin/tsc", "--noEmit", "-p", path),
    ),
  ];
  return [
    [builds, formatting],
    [[vitest()], bustedAndChecks],
  ];
}

async function perform(step: Step, total: Tally): Promise<void> {
  const began = Date.now();
  const { ok, output } = await step.start();
  const tally = step.count?.(stripVTControlCharacters(output)) ?? {
    passed: ok ? 1 : 0,
    failed: 0,
    skipped: 0,
  };
  total.passed += tally.passed;
  total.failed += ok ? tally.failed : Math.max(1, tally.failed);
  total.skipped += tally.skipped;
  if (!ok) console.log(output);
  const tests = step.count === undefined ? "" : `${tally.passed} tests, `;
  console.log(`${ok ? "ok  " : "FAIL"} ${step.name} (${tests}${Math.round((Date.now() - began) / 1000)} s)`);
}

const total: Tally = { passed: 0, failed: 0, skipped: 0 };
const lua = await findLuaTools();
const isQuick = process.argv.includes("--quick");
console.log(
  isQuick
    ? "Building, then testing the game. This takes about a minute."
    : "Building, then running the linters and tests. This takes a few minutes.",
);
for (const lanes of planStages(lua, isQuick)) {
  await Promise.all(
    lanes.map(async (lane) => {
      for (const step of lane) await perform(step, total);
    }),
  );
}
if ("problem" in lua) {
  console.log(`FAIL busted\n${lua.problem}`);
  total.failed += 1;
}
if (total.skipped > 0)
  console.log(`${total.skipped} tests were skipped: docs/testing.md says what they need.`);
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;
