// Every change to a player's Adventure passes through here, so that it is paid, saved, shown and announced once.
import type { FightState, Move } from "../combat/types";
import { openLedger } from "../profile/ledger/ledger";
import { noteRunChange } from "../profile/ledger/run-notes";
import type { Profile } from "../profile/profile";
import { noteRestless } from "../profile/restless";
import { startRefusal } from "../profile/unlocks";
import { reportAmbush } from "../run/ambush";
import type { AmbushReport } from "../run/ambush";
import { refused } from "../run/commands";
import type { Arguments, CommandResult } from "../run/commands";
import { applyCommand } from "../run/run";
import type { RunState } from "../run/state";
import { mapViewOf, viewOf } from "../run/view";
import type { RunView } from "../run/view";
import { announceFightWon, announceHeroDied, announceRunEnded } from "./announce";
import type { RunResult } from "./announce";
import { reportRunFight } from "./fight-reports";
import { sendOwnEffects } from "./own-effects";
import type { Session } from "./session";
import { changeWhole, moveWhole } from "./whole-changes";

/** The rest of a longer gap between two moves is a break, not play. */
const LONGEST_THOUGHT_SECONDS = 180;

/** What is needed afterwards of how things stood before a change. */
interface Before {
  phase: RunState["phase"];
  act: number;
  gold: number;
  bosses: number;
  fight?: FightState;
}

export function runViewOf(session: Session): RunView | undefined {
  const run = session.profile?.run;
  return run === undefined ? undefined : viewOf(run);
}

/** Shows all of a run that has just been started or loaded, or that there is none. */
export function presentRun(session: Session): void {
  const run = session.profile?.run;
  session.lastRunChangeAt = Math.floor(_UtilLogic.ElapsedSeconds);
  session.publish("runMap", run === undefined ? undefined : mapViewOf(run));
  session.publish("run", runViewOf(session));
  if (run?.fight !== undefined) reportRunFight(session, run.fight, []);
}

function presentChange(session: Session, run: RunState, before: Before, result: CommandResult): void {
  const fight = run.fight ?? before.fight;
  const isAbandoned = run.ending?.outcome === "abandoned";
  if (fight !== undefined) reportRunFight(session, isAbandoned ? undefined : fight, result.events);
  if (run.act !== before.act) session.publish("runMap", mapViewOf(run));
  if (run.phase !== "fight" || before.phase !== "fight") session.publish("run", viewOf(run));
}

function resultOf({ mode, ending, record }: RunState): RunResult {
  const { floors, kills, seconds = 0 } = record;
  return { mode, won: ending?.outcome === "victory", coins: ending?.coins ?? 0, floors, seconds, kills };
}

/** Rules never read the clock, so the server adds the time since the last change. */
function countTime(session: Session, { record }: RunState): void {
  const now = Math.floor(_UtilLogic.ElapsedSeconds);
  const since = now - (session.lastRunChangeAt ?? now);
  record.seconds = (record.seconds ?? 0) + Math.min(since, LONGEST_THOUGHT_SECONDS);
  session.lastRunChangeAt = now;
}

function announce(session: Session, run: RunState, before: Before, result: CommandResult): void {
  const { mode, death, ending } = run;
  for (const milestone of result.milestones) {
    if (milestone === "battleWon" && before.fight !== undefined)
      announceFightWon(session, before.fight.encounter);
    if (milestone === "heroDied") announceHeroDied(session, mode, (death?.cause ?? ending?.cause)?.foe ?? "");
    if (milestone === "runEnded") announceRunEnded(session, resultOf(run));
  }
}

function changeRun(
  session: Session,
  change: (profile: Profile, run: RunState) => CommandResult,
): CommandResult {
  const profile = session.profile;
  const run = profile?.run;
  if (profile === undefined || run === undefined) return refused("notNow");
  const before: Before = {
    phase: run.phase,
    act: run.act,
    gold: run.gold,
    bosses: run.record.bosses,
    fight: run.fight,
  };
  const result = change(profile, run);
  if (result.refusal !== undefined) return result;
  countTime(session, run);
  if (result.milestones.includes("runEnded")) profile.coins += run.ending?.coins ?? 0;
  noteRestless(profile, run, before.fight, result);
  const didDeed = noteRunChange(openLedger(profile), run, before, result);
  // It is saved at once, so that a crash is unlikely to let the same effect be earned again.
  const fromRun = sendOwnEffects(session, run);
  const hadOwnEffects = sendOwnEffects(session, run.fight ?? before.fight) || fromRun;
  const isCheckpoint =
    hadOwnEffects ||
    didDeed ||
    result.milestones.length > 0 ||
    run.phase !== before.phase ||
    run.gold !== before.gold;
  if (isCheckpoint || run.fight === undefined) session.profileChanged(isCheckpoint);
  else session.fightChanged();
  presentChange(session, run, before, result);
  announce(session, run, before, result);
  return result;
}

/** `command` may be anything that a client sent. */
export function commandRun(session: Session, command: unknown): CommandResult {
  const { profile } = session;
  const isStart = typeof command === "object" && (command as Arguments).kind === "chooseWeapon";
  const refusal =
    isStart && profile?.run !== undefined
      ? startRefusal(profile, profile.run.mode, command as Arguments)
      : undefined;
  if (refusal !== undefined) return refused(refusal);
  return changeRun(session, (owner, run) => changeWhole(owner, run, () => applyCommand(run, command)));
}

export function moveInRun(session: Session, move: Move): CommandResult {
  return changeRun(session, (owner, run) => moveWhole(owner, run, move));
}

/** For the server's own replay of an ambush: call it at the end, and whenever HP has changed or a passive is spent. */
export function reportRunAmbush(session: Session, report: AmbushReport): CommandResult {
  const run = session.profile?.run;
  if (run === undefined || report.ending !== undefined || report.hp <= 0) {
    return changeRun(session, (owner, changed) =>
      changeWhole(owner, changed, () => reportAmbush(changed, report)),
    );
  }
  // The player is looking at the arena, so a glimpse is only remembered.
  const result = reportAmbush(run, report);
  if (result.refusal === undefined) session.profileChanged(false);
  return result;
}
