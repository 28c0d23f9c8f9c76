// A script error in the middle of a change puts the run back, so that no half of a purchase or death is saved. Until a
// change returns, the profile holds an untouched copy. That needs no try, which would lose the error's place.
import { applyMove } from "../combat/fight";
import type { FightState, Move } from "../combat/types";
import type { Profile } from "../profile/profile";
import type { CommandResult } from "../run/commands";
import { settleFight } from "../run/fights";
import type { RunState } from "../run/state";

/** The copy that saving and loading would give. `copyOf`, which also runs under Node, is too slow for every move. */
export function snapshotOf<Data extends object>(data: Data): Data {
  const copy = new LuaTable<AnyNotNil, unknown>();
  for (const [key, value] of pairs(data as LuaTable<AnyNotNil, unknown>))
    copy.set(key, type(value) === "table" ? snapshotOf(value as object) : value);
  return copy as Data;
}

export function changeWhole(profile: Profile, run: RunState, change: () => CommandResult): CommandResult {
  profile.run = snapshotOf(run);
  const result = change();
  profile.run = run;
  return result;
}

/** Only a fight's last move reaches the rest of the run, so the others copy the fight alone. */
export function moveWhole(profile: Profile, run: RunState, move: Move): CommandResult {
  const fight = run.fight as FightState;
  run.fight = snapshotOf(fight);
  const { refusal, events } = applyMove(fight, move);
  const finish = (): CommandResult => {
    run.fight = fight;
    return { refusal, events, milestones: settleFight(run) };
  };
  return fight.phase === "playing" ? finish() : changeWhole(profile, run, finish);
}
