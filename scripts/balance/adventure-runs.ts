// Whole Adventures, ambushes included, under the bots' audit. Rows that ask for the same runs share them.
import { playRun } from "../../bots/adventure";
import type { Entry, RunLog } from "../../bots/adventure-log";
import type { AmbushSetup } from "../../src/arena/setup";
import type { Build } from "../../src/content/combat/types";
import { mean, type Sample, seedsOf } from "./row";

export const USUAL_SEEDS = 1000;

export const BUILDS: Build[] = ["swarm", "explosion", "plague"];

export interface WatchedRun extends RunLog {
  ambushes: { setup: AmbushSetup; hpLost: number }[];
}

const played = new Map<string, WatchedRun>();

/** A run that breaks is no figure, so it stops the whole measurement. */
function play(entry: Entry): WatchedRun {
  const ambushes: WatchedRun["ambushes"] = [];
  const log = playRun(entry, { afterAmbush: (setup, hpLost) => ambushes.push({ setup, hpLost }) });
  if (log.error !== undefined) throw new Error(`${log.error}, in the run ${JSON.stringify(entry)}`);
  return { ...log, ambushes };
}

/** In Hardcore, with the seeds taking the three builds in turn, unless `changes` says otherwise. */
export function runsOf(sample: Sample, changes: Partial<Entry> = {}): WatchedRun[] {
  return seedsOf(sample, USUAL_SEEDS).map((seed) => {
    const entry: Entry = {
      seed,
      mode: changes.mode ?? "hardcore",
      player: changes.player ?? BUILDS[seed % BUILDS.length],
      deathWishes: 0,
      lineage: changes.lineage ?? "sexton",
      toll: changes.toll ?? 0,
      plans: changes.plans ?? false,
      randomPicks: changes.randomPicks,
      card: changes.card,
      good: changes.good,
      patience: changes.patience,
    };
    const key = JSON.stringify(entry);
    const run = played.get(key) ?? play(entry);
    played.set(key, run);
    return run;
  });
}

/** In percent. */
export function winsAmong(runs: readonly RunLog[]): number {
  return mean(runs.map(({ won }) => (won ? 100 : 0)));
}

export function winsOf(sample: Sample, changes: Partial<Entry> = {}): number {
  return winsAmong(runsOf(sample, changes));
}

export function runsPlayed(): number {
  return played.size;
}
