// `npm run bench`: every speed figure from one run, beside its goal.
import { cpus } from "node:os";
import { Argument, Command } from "commander";
import { findChromium } from "../../lib/preview/driver/chromium";
import * as arena from "./arena";
import * as arenaFrame from "./arena-frame";
import * as autoBuy from "./auto-buy";
import { measureBuildSpeed } from "./build-speed";
import * as cardPlays from "./card-plays";
import * as frameCalls from "./frame-calls";
import * as ordinary from "./ordinary";

type Figures = Record<string, number>;

async function measurePreview(): Promise<object> {
  if (findChromium() !== undefined) return arenaFrame.measure();
  console.error("Left out: it needs Chromium, Chrome or Edge.");
  return {};
}

const BENCHMARKS: Record<string, () => object | Promise<object>> = {
  ordinary: ordinary.measure,
  arena: arena.measure,
  calls: frameCalls.measure,
  cards: cardPlays.measure,
  shop: autoBuy.measure,
  build: measureBuildSpeed,
  preview: measurePreview,
};

const GOALS: Record<string, string> = {
  ordinaryVsHandLua: "at most 1.5",
  ordinaryWorstVsStock: "at most 1",
  arenaVsHandLua: "at most 1.1",
  arenaScaling: "at most 12",
  arenaTickBytes: "under 1,024",
  engineCallsPerFrame: "at most 1.5",
  engineCallsWhenHidden: "0",
  engineCallsOnIdleMenu: "0",
  serverVsBareRules: "at most 10",
  buildVsStock: "at most 1.2",
};

function describe(figures: Figures): string {
  const rows = Object.entries(figures).map(
    ([name, value]) => `${name.padEnd(30)}${value.toLocaleString("en").padStart(10)}   ${GOALS[name] ?? ""}`,
  );
  return [`${cpus()[0].model}, Node ${process.versions.node}`, ...rows].join("\n");
}

await new Command("npm run bench --")
  .addArgument(
    new Argument("[benchmarks...]", "which to run (default: all)").choices(Object.keys(BENCHMARKS)),
  )
  .option("--json", "print the figures as JSON")
  .action(async (chosen: string[], options: { json?: boolean }) => {
    const figures: Figures = {};
    for (const name of chosen.length > 0 ? chosen : Object.keys(BENCHMARKS)) {
      console.error(`Measuring: ${name}`);
      Object.assign(figures, await BENCHMARKS[name]());
    }
    console.log(options.json ? JSON.stringify(figures) : describe(figures));
  })
  .parseAsync();
