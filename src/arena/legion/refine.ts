import type { Refusal } from "../../content/arena/messages";
import { type Recipe, RECIPES } from "../../content/arena/recipes";
import { LEGION } from "../../content/arena/rules";
import type { MinionId } from "../../content/bestiary";
import { MINIONS } from "../../content/minions";
import type { Minion } from "../actors";
import { addCue, type Point } from "../cues";
import { isEnlisted, raiseMinion, removeMinion, unlock } from "./legion";
import type { Arena } from "../state";
import { ticksOf } from "../time";

export function countMinions(arena: Arena, id: MinionId): number {
  const { items, count } = arena.minions;
  let found = 0;
  for (let i = 0; i < count; i++) {
    if (items[i].id === id && isEnlisted(items[i])) found += 1;
  }
  return found;
}

function hasIngredients(arena: Arena, recipe: Recipe): boolean {
  for (const id of recipe.from) {
    let needed = 0;
    for (const other of recipe.from) needed += other === id ? 1 : 0;
    if (countMinions(arena, id) < needed) return false;
  }
  return true;
}

/** In corpses. */
export function refineCost(arena: Arena, recipe: Recipe): number {
  return arena.favours.refines > 0 ? 0 : recipe.corpses;
}

export function refineSeconds({ perks, ground }: Arena, recipe: Recipe): number {
  return recipe.seconds * (1 - perks.refineHaste) * (1 - (ground?.refineHastePercent ?? 0) / 100);
}

/** Why a minion cannot be refined now; `undefined` if it can. */
export function refineRefusal(arena: Arena, result: MinionId): Refusal | undefined {
  const recipe = RECIPES[result];
  if (recipe === undefined) return "locked";
  if (arena.perks.tideSeconds > 0) return "forsworn";
  if (arena.refining !== undefined) return "refining";
  if (!hasIngredients(arena, recipe)) return "ingredients";
  if (arena.corpses < refineCost(arena, recipe)) return "corpses";
  let slots = arena.legion.slotsUsed + MINIONS[result].slots;
  for (const id of recipe.from) slots -= MINIONS[id].slots;
  return slots > arena.stats.summonSlots ? "slots" : undefined;
}

/** The most wounded one is used up first. */
function takeIngredient(arena: Arena, id: MinionId): void {
  const { items, count } = arena.minions;
  let weakest: Minion | undefined = undefined;
  for (let i = 0; i < count; i++) {
    const minion = items[i];
    if (minion.id !== id || !isEnlisted(minion) || minion.refining) continue;
    if (weakest === undefined || minion.hp < weakest.hp) weakest = minion;
  }
  if (weakest !== undefined) weakest.refining = true;
}

export function beginRefine(arena: Arena, result: MinionId): void {
  const recipe = RECIPES[result];
  const refusal = refineRefusal(arena, result);
  if (recipe === undefined || refusal !== undefined) {
    addCue(arena.cues, "refused", arena.hero, 0, refusal ?? "locked");
    return;
  }
  const { tick } = arena;
  for (const id of recipe.from) takeIngredient(arena, id);
  const corpses = refineCost(arena, recipe);
  arena.corpses -= corpses;
  arena.refining = {
    result,
    corpses,
    isFree: arena.favours.refines > 0,
    beganAt: tick,
    endsAt: tick + ticksOf(refineSeconds(arena, recipe)),
  };
  addCue(arena.cues, "refineBegan", arena.hero, 0, result);
}

/** Gives back the corpses, for which the hero has kept room, and frees the ingredients. */
export function cancelRefine(arena: Arena): void {
  const { refining } = arena;
  if (refining === undefined) return;
  const { items, count } = arena.minions;
  for (let i = 0; i < count; i++) items[i].refining = false;
  arena.corpses += refining.corpses;
  arena.refining = undefined;
  addCue(arena.cues, "refineCancelled", arena.hero, 0, refining.result);
}

/** The result inherits its ingredients' mean might. */
export function continueRefine(arena: Arena): void {
  const { refining } = arena;
  if (refining === undefined || arena.tick < refining.endsAt) return;
  const { items, count } = arena.minions;
  const { result } = refining;
  let place: Point = arena.hero;
  let might = arena.perks.refineMight + (MINIONS[result].tier === 2 ? LEGION.refinedMight : 0);
  for (let i = 0; i < count; i++) {
    if (!items[i].refining || !items[i].active) continue;
    place = items[i];
    might += items[i].might / RECIPES[result]!.from.length;
    removeMinion(arena, items[i]);
  }
  arena.refining = undefined;
  if (refining.isFree) arena.favours.refines -= 1;
  addCue(arena.cues, "refined", raiseMinion(arena, result, place.x, place.y, might), 0, result);
  unlock(arena, result);
}
