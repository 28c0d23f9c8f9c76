import { HARDCORE_COINS } from "../content/run/rewards";
import type { Cause, Ending, RunState } from "./state";

export function endRun(run: RunState, outcome: Ending["outcome"], cause?: Cause): void {
  const { floors, bosses } = run.record;
  const coins =
    run.mode === "hardcore" ? floors * HARDCORE_COINS.perFloor + bosses * HARDCORE_COINS.perBoss : 0;
  run.phase = "over";
  run.ending = cause === undefined ? { outcome, coins } : { outcome, coins, cause };
  delete run.battle;
  delete run.fight;
  delete run.reward;
  delete run.death;
  delete run.receipt;
  delete run.shop;
}
