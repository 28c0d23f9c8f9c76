// The lineage, the Tolls and the ground that a run is played under. An ambush has no ground and none of
// Survival's Tolls.
import { type Ground, GROUNDS } from "../content/arena/grounds";
import { LINEAGE_RULES, LINEAGES, type SurvivalLineage } from "../content/lineages";
import { type SurvivalTerms, TOLL_RULES, TOLLS } from "../content/tolls";
import { idsOf } from "../core/records";
import type { ArenaSetup } from "./setup";

export interface Terms extends SurvivalTerms {
  /** Factors. */
  foeHp: number;
  foeAttack: number;
  coins: number;
  waveSeconds?: number;
}

export function lineageOf(setup: ArenaSetup): SurvivalLineage {
  return LINEAGES[setup.lineage ?? LINEAGE_RULES.usual].survival;
}

export function groundOf(setup: ArenaSetup): Ground | undefined {
  return setup.mode === "survival" && setup.ground !== undefined ? GROUNDS[setup.ground] : undefined;
}

export function termsOf(setup: ArenaSetup): Terms {
  if (setup.mode === "ambush")
    return { foeHp: (setup.foeHpPercent ?? 100) / 100, foeAttack: 1, coins: 1, waveSeconds: setup.seconds };
  const level = setup.toll ?? 0;
  const paid = idsOf(TOLLS)
    .map((id) => TOLLS[id])
    .filter((toll) => toll.level <= level)
    .sort((a, b) => a.level - b.level);
  let terms: Terms = {
    foeHp: 1 + (level * TOLL_RULES.foeHpPercent) / 100,
    foeAttack: 1 + (level * TOLL_RULES.foeAttackPercent) / 100,
    coins: 1 + (level * TOLL_RULES.coinPercent) / 100,
  };
  for (const toll of paid) terms = { ...terms, ...toll.survival };
  return terms;
}
