// What the hero's gear and passives bring to a fight, and which passives leave it.
import { GEAR_TRIGGERS } from "../content/combat/gear-triggers";
import type { FightTrigger, Law } from "../content/goods/types";
import { PASSIVES } from "../content/passives";
import { idsOf } from "../core/records";
import { isItsTurn } from "../core/triggers";
import type { FightEvent, FightView, Minion } from "./types";

const HELD_AS_STATUSES = idsOf(PASSIVES).filter((id) => PASSIVES[id].asStatus !== undefined);

/** Visits each trigger that the hero has besides statuses, with the id of the gear trigger or passive. */
export function eachCarriedTrigger(
  fight: FightView,
  visit: (id: string, trigger: FightTrigger) => void,
): void {
  const { triggers, passives } = fight;
  for (const id of triggers) visit(id, GEAR_TRIGGERS[id]);
  passives.forEach((id, place) => {
    if (passives.indexOf(id) === place) for (const trigger of PASSIVES[id].inFights ?? []) visit(id, trigger);
  });
}

export function countKey(id: string, { on }: FightTrigger): string {
  return `${id}.${on}`;
}

/** Counts the moment, for a trigger that lets some pass. */
export function isDue(fight: FightView, id: string, trigger: FightTrigger): boolean {
  if (trigger.every === undefined && trigger.once !== true) return true;
  const key = countKey(id, trigger);
  fight.counts ??= {};
  fight.counts[key] = (fight.counts[key] ?? 0) + 1;
  return isItsTurn(trigger, fight.counts[key]);
}

/** The sum of what the passives held give it, which is 0 if none bends it. With `events`, each of them is seen to act. */
export function lawOf({ passives }: FightView, law: Law, events?: FightEvent[]): number {
  let sum = 0;
  for (const passive of passives) {
    const amount = PASSIVES[passive].laws?.[law];
    if (amount === undefined) continue;
    sum += amount;
    events?.push({ kind: "stirred", passive });
  }
  return sum;
}

export function risingStats(
  fight: FightView,
  hp: number,
  attack: number,
  events: FightEvent[],
): Pick<Minion, "hp" | "maxHp" | "attack"> {
  const percent = 100 + lawOf(fight, "mightPercent", events);
  const maxHp = Math.ceil((hp * percent) / 100) + lawOf(fight, "minionHp", events);
  return { hp: maxHp, maxHp, attack: Math.ceil((attack * percent) / 100) };
}

export function grantPassiveStatuses({ hero, passives }: FightView): void {
  for (const id of passives) {
    const { asStatus } = PASSIVES[id];
    if (asStatus !== undefined) hero.statuses[asStatus] = (hero.statuses[asStatus] ?? 0) + 1;
  }
}

/** A passive that is held as a status is lost with it, and gained with it, as from a potion. */
export function passivesAfter({ hero, passives }: FightView): string[] {
  const held = passives.filter((id) => !HELD_AS_STATUSES.includes(id));
  for (const id of HELD_AS_STATUSES) {
    const { asStatus, most } = PASSIVES[id];
    for (let copies = Math.min(most, hero.statuses[asStatus as string] ?? 0); copies > 0; copies--)
      held.push(id);
  }
  return held;
}
