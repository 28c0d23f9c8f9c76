import { GROUNDS } from "../content/arena/grounds";
import { LINEAGES } from "../content/lineages";
import { isWholeBetween } from "../core/numbers";
import type { OpenStarts, StartMode } from "../core/profile-view";
import { idsOf } from "../core/records";
import type { Refusal } from "../run/commands";
import { topToll } from "../run/tolls";
import type { Profile } from "./profile";

/** The one place that says what a profile may start with. The start screens show it, and the server holds to it. */
export function openStartsOf(_profile: Profile, mode: StartMode): OpenStarts {
  return {
    lineages: idsOf(LINEAGES),
    topToll: topToll(),
    grounds: mode === "survival" ? idsOf(GROUNDS) : undefined,
  };
}

/** The choice may be anything that a client sent. Naming no lineage, Toll or ground is always allowed. */
export function startRefusal(
  profile: Profile,
  mode: StartMode,
  { lineage, toll, ground }: { lineage?: unknown; toll?: unknown; ground?: unknown },
): Refusal | undefined {
  const open = openStartsOf(profile, mode);
  if (lineage !== undefined && !open.lineages.includes(lineage as string)) return "locked";
  if (ground !== undefined && open.grounds?.includes(ground as string) !== true) return "locked";
  return toll === undefined || isWholeBetween(toll, 0, open.topToll) ? undefined : "locked";
}
