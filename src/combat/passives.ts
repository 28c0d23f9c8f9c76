// What the hero's gear and passives bring to a fight, and which passives leave it.
import { GEAR_TRIGGERS } from "../content/combat/gear-triggers";
import type { Trigger } from "../content/combat/types";
import { PASSIVES } from "../content/passives";
import { idsOf } from "../core/records";
import type { FightView } from "./types";

const HELD_AS_STATUSES = idsOf(PASSIVES).filter((id) => PASSIVES[id].asStatus !== undefined);

/** Visits each trigger that the hero has besides statuses, with the id of the gear trigger or passive. */
export function eachCarriedTrigger(fight: FightView, visit: (id: string, trigger: Trigger) => void): void {
  const { triggers, passives } = fight;
  for (const id of triggers) visit(id, GEAR_TRIGGERS[id]);
  passives.forEach((id, place) => {
    if (passives.indexOf(id) === place) for (const trigger of PASSIVES[id].inFights ?? []) visit(id, trigger);
  });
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
