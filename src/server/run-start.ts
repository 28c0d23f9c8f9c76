// How an Adventure comes to be on a player's screen, and leaves it.
import { NODE_NAMES } from "../content/text/run";
import { idsOf } from "../core/records";
import { runSeedsOf } from "../profile/ledger/seed";
import type { Refusal } from "../run/commands";
import { startRun } from "../run/run";
import { takeShortcut } from "../run/shortcut";
import type { Phase, RunMode, RunState } from "../run/state";
import { planStart, wishRefusal } from "./ledger/starts";
import type { Wish } from "./ledger/starts";
import { presentRun } from "./run-driver";
import type { Session } from "./session";
import { testDeck, testGoods } from "./test-deck";
import { testStart } from "./test-start";

/** A player who joins with a run in one of these meets the title first. */
const CALM_PHASES: readonly Phase[] = ["map", "shop", "reward", "rest", "quest", "event", "receipt"];

export function isRunMode(mode: unknown): mode is RunMode {
  return mode === "adventure" || mode === "hardcore";
}

function applyTestStart(run: RunState): void {
  const test = testStart();
  if (test === undefined || !isRunMode(test.mode)) return;
  run.passives.push(...testGoods());
  if (!takeShortcut(run, { node: test.node, gold: test.gold, deck: testDeck() })) {
    log_warning(
      `Gravehand: TestNode "${test.node}" is no kind of node. Use one of: ${idsOf(NODE_NAMES).join(", ")}.`,
    );
  }
}

/** A run in progress is never replaced: it must be finished or abandoned. */
export function beginRun(session: Session, mode: unknown, wish: Wish = {}): Refusal | undefined {
  const { profile } = session;
  if (!isRunMode(mode) || (wish.daily !== undefined && mode !== "hardcore")) return "noSuchThing";
  if (profile === undefined || (profile.run !== undefined && profile.run.phase !== "over")) return "notNow";
  const refusal = wishRefusal(session, "adventure", wish);
  if (refusal !== undefined) return refusal;
  const { origin, goods, lineage } = planStart(session, profile, "adventure", wish);
  const restless = wish.daily === true ? undefined : (profile.restless?.legion ?? []);
  profile.run = startRun({ mode, seeds: runSeedsOf(origin.seed), restless, goods, lineage });
  profile.run.origin = origin;
  applyTestStart(profile.run);
  session.profileChanged(true);
  presentRun(session);
  session.publish("destination", "run");
  return undefined;
}

/** For a run that the save held. */
export function resumeRun(session: Session, run: RunState): void {
  presentRun(session);
  if (!CALM_PHASES.includes(run.phase)) session.publish("destination", "run");
}

/** Forgets a run that is over, once its last screen has been read. */
export function closeRun(session: Session): Refusal | undefined {
  if (session.profile?.run?.phase !== "over") return "notNow";
  session.profile.run = undefined;
  session.profileChanged(true);
  presentRun(session);
  return undefined;
}
