// One move in the course of being resolved. Triggers wait in a queue until the card or move that set them off is over,
// so no rule ever runs in the middle of another. Only the answer to an attack comes sooner, after each hit.
import { STATUSES } from "../content/combat/statuses";
import type { Effect, Moment } from "../content/combat/types";
import { idsOf } from "../core/records";
import type { Reckoning } from "./amounts";
import { eachCarriedTrigger, isDue } from "./passives";
import type { FightEvent, Fighter, FightState } from "./types";

/** Where a list of effects comes from. */
export interface Source extends Reckoning {
  effects: readonly Effect[];
  /** The id of the card, potion, move, status, gear trigger or passive. */
  name: string;
  /** Only cards and foes' moves feel Strength, Dexterity, Weak, Frail and Vulnerable. */
  direct: boolean;
  stacks: number;
  isPassive?: boolean;
  /** The card or formation chosen for the effect that is running. */
  answer?: string;
}

/**
 * What one kind of effect does. `on` is whom it lands on; effects that act on the board as a whole ignore it. It
 * returns what came of `amount`, which is the number that a preview shows.
 */
export type Action = (scene: Scene, source: Source, amount: number, on: Fighter, id: string) => number;

export interface Scene {
  fight: FightState;
  events: FightEvent[];
  /** Absent until a trigger fires, as it is for most moves. */
  pending?: Source[];
  /** What `attacked` has set off during the present hit. */
  answers?: Source[];
  /** Present in a preview. */
  watcher?: Watcher;
}

/** How a preview follows a move, and tries each way that chance can take. */
export interface Watcher {
  /** An effect is about to run. */
  begin: (source: Source, effect: Effect) => void;
  /** What one hit of that effect came to, on one target. */
  land: (amount: number) => void;
  /** Stands in for a roll from 0 to `count - 1`. */
  choose: (count: number) => number;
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

/** Call once a fight has been set up, loaded, or rebuilt from a view. */
export function listenForAll(fight: FightState): void {
  eachCarriedTrigger(fight, (_id, { on }) => {
    fight.heard[on] = true;
  });
  for (const status of Object.keys(fight.hero.statuses)) listenFor(fight, status);
  for (const foe of fight.foes) for (const status of Object.keys(foe.statuses)) listenFor(fight, status);
}

function setOff(scene: Scene, moment: Moment, source: Source): void {
  if (moment !== "attacked") return queue(scene, source);
  scene.answers ??= [];
  scene.answers.push(source);
}

/** Queues one fighter's triggers. `cause` becomes their target. */
export function notify(scene: Scene, owner: Fighter, moment: Moment, cause?: Fighter): void {
  const { fight } = scene;
  if (fight.heard[moment] === undefined) return;
  for (const id of LISTENERS[moment] ?? []) {
    const stacks = owner.statuses[id];
    if (stacks !== undefined)
      setOff(scene, moment, plainSource(owner, id, STATUSES[id].trigger!.effects, cause, stacks));
  }
  if (owner !== fight.hero) return;
  eachCarriedTrigger(fight, (id, trigger) => {
    if (trigger.on !== moment || !isDue(fight, id, trigger)) return;
    const source = plainSource(owner, id, trigger.effects, cause);
    source.isPassive = fight.passives.includes(id);
    setOff(scene, moment, source);
  });
}

/** Queues the triggers of the hero and of every living foe. */
export function broadcast(scene: Scene, moment: Moment, cause?: Fighter): void {
  const { fight } = scene;
  if (fight.heard[moment] === undefined) return;
  notify(scene, fight.hero, moment, cause);
  for (const foe of fight.foes) if (foe.hp > 0) notify(scene, foe, moment, cause);
}
