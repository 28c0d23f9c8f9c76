import { GROUNDS } from "../content/arena/grounds";
import { LINEAGES } from "../content/lineages";
import { isWholeBetween } from "../core/numbers";
import type { OpenStarts, StartMode } from "../core/profile-view";
import { idsOf } from "../core/records";
import type { Refusal } from "../run/commands";
import { lineageIdOf } from "../run/lineages";
import type { RunState } from "../run/state";
import { topToll } from "../run/tolls";
import { isUnlocked } from "./ledger/deeds";
import { ladderOf, readLedger } from "./ledger/ledger";
import type { Ladder, Ledger, LedgerOwner } from "./ledger/ledger";

/** What of a profile decides how it may start. */
interface Starter extends LedgerOwner {
  run?: RunState;
  isTest?: boolean;
}

/** Each Toll is opened by a win at the one before. */
export function openTollOf({ wins }: Readonly<Ledger>, ladder: Ladder): number {
  return Math.min(topToll(), Math.max(-1, ...Object.values(wins[ladder])) + 1);
}

const LINEAGE_IDS = idsOf(LINEAGES);
const GROUND_IDS = idsOf(GROUNDS);

/** The one place that says what a profile may start with. The start screens show it, and the server holds to it. */
export function openStartsOf(profile: Starter, mode: StartMode): OpenStarts {
  const { run, isTest = false } = profile;
  if (run?.mode === mode && run.phase === "weapon" && run.origin?.day !== undefined)
    return { lineages: [lineageIdOf(run)], topToll: 0, isDaily: true };
  const ledger = readLedger(profile);
  return {
    lineages: LINEAGE_IDS.filter((id) => isTest || isUnlocked(ledger, "lineage", id)),
    topToll: isTest ? topToll() : openTollOf(ledger, ladderOf(mode)),
    grounds:
      mode === "survival" ? GROUND_IDS.filter((id) => isTest || isUnlocked(ledger, "ground", id)) : undefined,
  };
}

/** The choice may be anything that a client sent. Naming no lineage, Toll or ground is always allowed. */
export function startRefusal(
  profile: Starter,
  mode: StartMode,
  { lineage, toll, ground }: { lineage?: unknown; toll?: unknown; ground?: unknown },
): Refusal | undefined {
  const open = openStartsOf(profile, mode);
  if (lineage !== undefined && !open.lineages.includes(lineage as string)) return "locked";
  if (ground !== undefined && open.grounds?.includes(ground as string) !== true) return "locked";
  return toll === undefined || isWholeBetween(toll, 0, open.topToll) ? undefined : "locked";
}
