// A run from a typed seed or from Tonight's Grave, on its way through the screens that start one.
import { GROUND_RULES } from "../../content/arena/grounds";
import { LINEAGE_RULES } from "../../content/lineages";
import { LEDGER_TEXT, TONIGHT_TEXT } from "../../content/text/ledger";
import { TITLE_TEXT } from "../../content/text/title";
import type { OpenStarts, StartMode } from "../../core/profile-view";
import type { StartWish } from "../../protocol/requests";
import { showNotice } from "../kit/notices";
import { tr } from "../kit/preferences";
import { latest } from "../link/inbox";
import { request } from "../link/requests";
import { goTo, isInAmbush } from "../route";

const FIRST_STARTS: OpenStarts = {
  lineages: [LINEAGE_RULES.usual],
  topToll: 0,
  grounds: [GROUND_RULES.usual],
};

/** Survival asks the server only once its weapon is chosen. */
let forSurvival: StartWish = {};

export function survivalWish(): StartWish {
  return forSurvival;
}

export function forgetWish(): void {
  forSurvival = {};
}

export function isStartBlocked(mode: StartMode): boolean {
  return mode === "survival" ? isInAmbush() : (latest("run")?.phase ?? "over") !== "over";
}

export function startWith(mode: StartMode, wish: StartWish): void {
  if (isStartBlocked(mode)) return showNotice(tr(TITLE_TEXT.otherRunFirst));
  if (mode !== "survival") return request("startRun", { mode, ...wish });
  forSurvival = wish;
  goTo("weapons");
}

export function openStarts(mode: StartMode): OpenStarts {
  const daily =
    mode === "survival" && forSurvival.daily === true ? latest("ledger")?.dailies.survival : undefined;
  if (daily === undefined) return latest("profile")?.starts[mode] ?? FIRST_STARTS;
  return { lineages: [daily.lineage], topToll: 0, grounds: [daily.ground!], isDaily: true };
}

/** Undefined for an ordinary run. */
export function wishText(): string | undefined {
  const { seed, daily } = forSurvival;
  if (daily === true) return tr(TONIGHT_TEXT.heading);
  return seed === undefined ? undefined : tr(LEDGER_TEXT.seeded, { seed });
}
