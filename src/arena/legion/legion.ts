// Who is in the legion: raising, losing and unlocking minions.
import type { MinionId } from "../../content/bestiary";
import { MINIONS } from "../../content/minions";
import type { Minion } from "../actors";
import { addCue } from "../cues";
import { placeFighter } from "../fighters";
import { acquire, release } from "../world/pool";
import type { Arena } from "../state";

function maxHpOf(arena: Arena, minion: Minion): number {
  return minion.stats.hp * (1 + arena.perks.legionHp) * arena.legion.effect.hp;
}

/** Follows a change of perks or formation. Each minion keeps its share of HP, so no change heals or kills. */
export function refreshMinionHp(arena: Arena): void {
  const { items, count } = arena.minions;
  for (let i = 0; i < count; i++) {
    const minion = items[i];
    const share = minion.hp / minion.maxHp;
    minion.maxHp = maxHpOf(arena, minion);
    minion.hp = minion.maxHp * share;
  }
}

/** Adds a minion, free of charge. */
export function raiseMinion(arena: Arena, id: MinionId, x: number, y: number): Minion {
  const minion = acquire(arena.minions);
  minion.id = id;
  minion.stats = MINIONS[id];
  placeFighter(minion, x, y, minion.stats.radius, maxHpOf(arena, minion));
  minion.bornAt = arena.tick;
  minion.ahead = 0;
  minion.aside = 0;
  minion.returning = false;
  minion.refining = false;
  minion.target = undefined;
  minion.targetSerial = 0;
  minion.lookAt = arena.tick;
  minion.attackReadyAt = arena.tick;
  arena.legion.slotsUsed += minion.stats.slots;
  arena.legion.needsArranging = true;
  return minion;
}

export function removeMinion(arena: Arena, minion: Minion): void {
  release(arena.minions, minion);
  arena.legion.slotsUsed -= minion.stats.slots;
  arena.legion.needsArranging = true;
}

export function isSummonable(id: MinionId): boolean {
  return MINIONS[id].corpses > 0;
}

/** The minion that "new minion" would unlock. */
export function nextLocked(arena: Arena): MinionId | undefined {
  const { roster, unlocked } = arena.legion;
  return roster.find((id) => isSummonable(id) && unlocked[id] !== true);
}

export function unlock(arena: Arena, id: MinionId): void {
  if (!isSummonable(id) || arena.legion.unlocked[id] === true) return;
  arena.legion.unlocked[id] = true;
  addCue(arena.cues, "unlocked", arena.hero, 0, id);
}
