import { RECIPES } from "../../content/arena/recipes";
import { LEGION } from "../../content/arena/rules";
import type { MinionId } from "../../content/bestiary";
import type { Minion } from "../actors";
import type { Arena } from "../state";
import { roomForCorpses } from "../world/pickups";
import { sweep } from "../world/pool";
import { crumble, isEnlisted, isSummonable, refreshMinionHp } from "./legion";
import { summonCost } from "./summon";

/** A summon's price, or what went into a minion that only Refine makes. */
function worthOf(arena: Arena, id: MinionId): number {
  const recipe = RECIPES[id];
  if (isSummonable(id) || recipe === undefined) return summonCost(arena, id);
  return recipe.from.reduce((sum, part) => sum + summonCost(arena, part), recipe.corpses);
}

export function canDismiss(minion: Minion): boolean {
  return isEnlisted(minion) && !minion.refining;
}

/** The corpses that dismissing a minion would add. */
export function refundOf(arena: Arena, minion: Minion): number {
  return Math.min(Math.floor(worthOf(arena, minion.id) * LEGION.refund), roomForCorpses(arena));
}

/** Takes no time, as the legion's list pauses the run. `slot` is the minion's in its pool. */
export function dismiss(arena: Arena, slot: number): void {
  const minion = arena.minions.items.find((item) => item.slot === slot);
  if (minion === undefined || !canDismiss(minion) || arena.outcome !== undefined) return;
  arena.corpses += refundOf(arena, minion);
  crumble(arena, minion);
  sweep(arena.minions);
  refreshMinionHp(arena);
}
