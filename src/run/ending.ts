import { ADVENTURE_COINS, HARDCORE_COINS } from "../content/run/rewards";
import { TOLL_RULES } from "../content/tolls";
import type { Cause, Ending, RunState } from "./state";
import { coinPercentOf } from "./tolls";

/** Whether the run was won with few enough deaths to open the next Toll. */
export function hasPaidToll({ ending, record }: Pick<RunState, "ending" | "record">): boolean {
  return ending?.outcome === "victory" && record.deaths <= TOLL_RULES.mostDeaths;
}

export function endRun(run: RunState, outcome: Ending["outcome"], cause?: Cause): void {
  const { floors, bosses } = run.record;
  const { perFloor, perBoss } = run.mode === "hardcore" ? HARDCORE_COINS : ADVENTURE_COINS;
  const earned = floors * perFloor + bosses * perBoss;
  const coins = Math.floor((earned * coinPercentOf(run)) / 100);
  run.phase = "over";
  run.ending = cause === undefined ? { outcome, coins } : { outcome, coins, cause };
  delete run.battle;
  delete run.fight;
  delete run.reward;
  delete run.death;
  delete run.receipt;
  delete run.shop;
  delete run.event;
  delete run.wounds;
}
