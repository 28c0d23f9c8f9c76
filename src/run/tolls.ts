import { TOLL_RULES, TOLLS, type AdventureTerms, type TollDef } from "../content/tolls";
import { idsOf } from "../core/records";
import type { RunSetup } from "./state";

type Tolled = Pick<RunSetup, "toll">;

const BY_LEVEL = idsOf(TOLLS)
  .map((id) => TOLLS[id])
  .sort((a, b) => a.level - b.level);

export function topToll(): number {
  return BY_LEVEL.length;
}

/** The lowest first. */
export function tollsUpTo(level: number): TollDef[] {
  return BY_LEVEL.slice(0, level);
}

/** Every Toll in force, as one. */
export function termsOf({ toll }: Tolled): AdventureTerms {
  let terms: AdventureTerms = {};
  for (const { adventure } of tollsUpTo(toll ?? 0)) terms = { ...terms, ...adventure };
  return terms;
}

export function foeHpPercentOf({ toll }: Tolled): number {
  return 100 + (toll ?? 0) * TOLL_RULES.foeHpPercent;
}

export function coinPercentOf({ toll }: Tolled): number {
  return 100 + (toll ?? 0) * TOLL_RULES.coinPercent;
}
