// One move in the course of being resolved. Triggers wait in a queue until the effect that set them off is over,
// so no rule ever runs in the middle of another.
import { GEAR_TRIGGERS } from "../content/combat/gear-triggers";
import { STATUSES } from "../content/combat/statuses";
import type { Effect, Moment } from "../content/combat/types";
import { idsOf } from "../core/records";
import type { Reckoning } from "./amounts";
import type { FightEvent, Fighter, FightState } from "./types";

/** Where a list of effects comes from. */
export interface Source extends Reckoning {
  effects: readonly Effect[];
  /** The id of the card, potion, move, status or gear trigger. */
  name: string;
  /** Only cards and foes' moves feel Strength, Dexterity, Weak, Frail and Vulnerable. */
  direct: boolean;
  stacks: number;
}

export interface Scene {
  fight: FightState;
  events: FightEvent[];
  /** Absent until a trigger fires, as it is for most moves. */
  pending?: Source[];
}

export function queue(scene: Scene, source: Source): void {
  scene.pending ??= [];
  scene.pending.push(source);
}

function statusesByMoment(): Partial<Record<Moment, string[]>> {
  const byMoment: Partial<Record<Moment, string[]>> = {};
  for (const id of idsOf(STATUSES)) {
    const moment = STATUSES[id].trigger?.on;
    if (moment !== undefined) byMoment[moment] = [...(byMoment[moment] ?? []), id];
  }
  return byMoment;
}

const LISTENERS = statusesByMoment();

export function directSource(
  actor: Fighter,
  name: string,
  effects: readonly Effect[],
  target?: Fighter,
): Source {
  return { actor, target, name, effects, direct: true, stacks: 1, consumed: 0 };
}

export function plainSource(
  actor: Fighter,
  name: string,
  effects: readonly Effect[],
  target?: Fighter,
  stacks = 1,
): Source {
  return { actor, target, name, effects, direct: false, stacks, consumed: 0 };
}

/** Call when a status enters the fight. */
export function listenFor(fight: FightState, status: string): void {
  const { trigger } = STATUSES[status];
  if (trigger !== undefined) fight.heard[trigger.on] = true;
}

/** Queues one fighter's triggers. `cause` becomes their target. */
export function notify(scene: Scene, owner: Fighter, moment: Moment, cause?: Fighter): void {
  const { fight } = scene;
  if (fight.heard[moment] === undefined) return;
  for (const id of LISTENERS[moment] ?? []) {
    const stacks = owner.statuses[id];
    if (stacks !== undefined)
      queue(scene, plainSource(owner, id, STATUSES[id].trigger!.effects, cause, stacks));
  }
  if (owner !== fight.hero) return;
  for (const id of fight.triggers) {
    const { on, effects } = GEAR_TRIGGERS[id];
    if (on === moment) queue(scene, plainSource(owner, id, effects, cause));
  }
}

/** Queues the triggers of the hero and of every living foe. */
export function broadcast(scene: Scene, moment: Moment, cause?: Fighter): void {
  const { fight } = scene;
  if (fight.heard[moment] === undefined) return;
  notify(scene, fight.hero, moment, cause);
  for (const foe of fight.foes) if (foe.hp > 0) notify(scene, foe, moment, cause);
}
