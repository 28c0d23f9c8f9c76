import type { Refusal } from "../../content/arena/messages";
import type { MinionId } from "../../content/bestiary";
import { MINIONS } from "../../content/minions";
import { nextFraction } from "../../core/random";
import { addCue } from "../cues";
import { slide } from "../world/field";
import { hasSlotsFor, raiseMinion } from "./legion";
import type { Arena } from "../state";
import { ticksOf } from "../time";

/** A minion rises this far from the hero, towards the aim; its twin rises opposite. */
const RISING_DISTANCE = 1;

function priceOf(arena: Arena, id: MinionId): number {
  const { summonDiscount, summonRebate } = arena.perks;
  return Math.max(0, Math.max(1, MINIONS[id].corpses - summonDiscount) - summonRebate);
}

/** In corpses. */
export function summonCost(arena: Arena, id: MinionId): number {
  return arena.perks.bloodPrice > 0 ? 0 : priceOf(arena, id);
}

/** In HP, under the Blood Rite. */
export function bloodCost(arena: Arena, id: MinionId): number {
  return priceOf(arena, id) * arena.perks.bloodPrice;
}

/** Why a minion cannot be summoned now, the longest-lasting reason first; `undefined` if it can. */
export function summonRefusal(arena: Arena, id: MinionId): Refusal | undefined {
  if (arena.legion.unlocked[id] !== true) return "locked";
  if (!hasSlotsFor(arena, id)) return "slots";
  if (arena.corpses < summonCost(arena, id)) return "corpses";
  if (arena.hero.hp <= bloodCost(arena, id)) return "hp";
  if (arena.refining !== undefined) return "refining";
  if (arena.tick < arena.legion.summonReadyAt) return "cooldown";
  return undefined;
}

function rise(arena: Arena, id: MinionId, distance: number): void {
  const { hero } = arena;
  const minion = raiseMinion(
    arena,
    id,
    hero.x + hero.aimX * distance,
    hero.y + hero.aimY * distance,
    1 + arena.perks.summonMight,
  );
  slide(arena.field, minion, minion.radius, 0);
  addCue(arena.cues, "summoned", minion, 0, id);
}

export function summon(arena: Arena, id: MinionId | undefined): void {
  const refusal = id === undefined ? undefined : summonRefusal(arena, id);
  if (id === undefined || refusal !== undefined) {
    addCue(arena.cues, "refused", arena.hero, 0, refusal ?? "locked");
    return;
  }
  arena.corpses -= summonCost(arena, id);
  arena.hero.hp -= bloodCost(arena, id);
  arena.legion.summonReadyAt = arena.tick + ticksOf(arena.stats.summonCooldown);
  arena.legion.lastSummoned = id;
  rise(arena, id, RISING_DISTANCE);
  const { twinChance } = arena.perks;
  if (twinChance > 0 && hasSlotsFor(arena, id) && nextFraction(arena.random.fight) < twinChance) {
    rise(arena, id, -RISING_DISTANCE);
  }
}

/** It never bleeds a hero who is down to half. */
export function autoSummon(arena: Arena): void {
  const { perks, hero } = arena;
  const id = arena.legion.lastSummoned;
  if (perks.autoSummon === 0 || (perks.bloodPrice > 0 && hero.hp <= hero.maxHp / 2)) return;
  if (id !== undefined && summonRefusal(arena, id) === undefined) summon(arena, id);
}
