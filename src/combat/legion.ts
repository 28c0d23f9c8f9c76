// Minions: their numbers, their slots, and how they join and leave the line.
import { RECIPES, type Recipe } from "../content/arena/recipes";
import type { MinionId } from "../content/bestiary";
import { MINION_ROLES } from "../content/combat/minion-roles";
import { FIGHT_RULES } from "../content/combat/rules";
import { LINEAGES } from "../content/lineages";
import { MINIONS } from "../content/minions";
import { idsOf } from "../core/records";
import { damageAfterDefense } from "../core/stats";
import { freeSlots, stacksOf } from "./amounts";
import { spendCorpses } from "./corpses";
import { risingStats } from "./passives";
import { noteDeath } from "./piles";
import { broadcast, plainSource, queue, type Scene } from "./scene";
import type { FightView, Minion } from "./types";

export { freeSlots, slotLimit } from "./amounts";

export interface Refinement {
  result: MinionId;
  /** Places in the line, front first. */
  ingredients: number[];
  corpses: number;
}

/** The recipes' results, the most advanced first. */
export const REFINED_MINIONS = idsOf<MinionId>(RECIPES).sort((a, b) => MINIONS[b].order - MINIONS[a].order);

export function recipeOf(result: MinionId): Recipe {
  return RECIPES[result] as Recipe;
}

export function minionHp(id: MinionId): number {
  return Math.ceil(MINIONS[id].hp / FIGHT_RULES.minionHpDivisor);
}

export function minionAttack(id: MinionId): number {
  return Math.ceil(MINIONS[id].attack / FIGHT_RULES.minionAttackDivisor);
}

export function minionForce(fight: FightView, minion: Minion): number {
  return minion.attack + stacksOf(fight.hero, "fervor") + stacksOf(fight.hero, "charge");
}

/** Puts a minion at the back of the line, if it has room. `traits` replace those of its kind. */
export function raiseMinion(scene: Scene, id: MinionId, traits?: Partial<Minion>): boolean {
  const { fight } = scene;
  if (freeSlots(fight) < MINIONS[id].slots) return false;
  const uid = fight.nextUid;
  const stats = risingStats(fight, minionHp(id), minionAttack(id), scene.events);
  fight.nextUid += 1;
  fight.minions.push({ id, ...stats, ...traits, uid });
  fight.tally.raised += 1;
  scene.events.push({ kind: "raised", uid, minion: id });
  broadcast(scene, "minionRaised");
  return true;
}

/** The minion that died last rises again, as new. */
export function reviveMinion(scene: Scene): boolean {
  const { graves = [] } = scene.fight;
  if (graves.length === 0 || !raiseMinion(scene, graves[graves.length - 1])) return false;
  graves.pop();
  return true;
}

function removeMinion(scene: Scene, minion: Minion): void {
  const { minions } = scene.fight;
  minions.splice(minions.indexOf(minion), 1);
  scene.events.push({ kind: "died", uid: minion.uid });
}

function grieve(scene: Scene, lineage: string): void {
  const amount = LINEAGES[lineage].adventure.consort?.grief ?? 0;
  if (amount > 0) queue(scene, plainSource(scene.fight.hero, lineage, [{ kind: "loseHp", amount }]));
}

export function killMinion(scene: Scene, minion: Minion): void {
  const { onDeath } = MINION_ROLES[minion.id];
  removeMinion(scene, minion);
  scene.fight.tally.fallen += 1;
  if (minion.card !== undefined) scene.fight.mourned = [...(scene.fight.mourned ?? []), minion.card];
  scene.fight.graves = [...(scene.fight.graves ?? []), minion.id].slice(-FIGHT_RULES.foeLimit);
  noteDeath(scene);
  if (onDeath !== undefined) queue(scene, plainSource(scene.fight.hero, minion.id, onDeath));
  if (minion.consortOf !== undefined) grieve(scene, minion.consortOf);
  broadcast(scene, "minionDied");
}

/** Returns how much of the damage the minion stopped. */
export function hitMinion(scene: Scene, minion: Minion, damage: number): number {
  const through = damage > 0 ? damageAfterDefense(damage, stacksOf(scene.fight.hero, "phalanx")) : 0;
  const lost = Math.min(through, minion.hp);
  minion.hp -= lost;
  scene.events.push({ kind: "hit", uid: minion.uid, lost, blocked: 0, hp: minion.hp, block: 0 });
  if (minion.hp === 0) killMinion(scene, minion);
  return lost + damage - through;
}

function findIngredients(minions: readonly Minion[], wanted: readonly MinionId[]): number[] | undefined {
  const places: number[] = [];
  for (const id of wanted) {
    const place = minions.findIndex(
      (minion, index) => minion.id === id && minion.turned === undefined && !places.includes(index),
    );
    if (place < 0) return undefined;
    places.push(place);
  }
  return places;
}

/** The most advanced recipe that the line and the corpses allow, `discount` corpses cheaper than in the arena. */
export function bestRefinement(fight: FightView, discount: number): Refinement | undefined {
  for (const result of REFINED_MINIONS) {
    const recipe = recipeOf(result);
    const corpses = Math.max(0, recipe.corpses - discount);
    const ingredients = corpses <= fight.corpses ? findIngredients(fight.minions, recipe.from) : undefined;
    if (ingredients !== undefined) return { result, ingredients, corpses };
  }
  return undefined;
}

/** The ingredients are used up, not killed: they set off no death trigger. */
export function refine(scene: Scene, discount: number): boolean {
  const { fight } = scene;
  const refinement = bestRefinement(fight, discount);
  if (refinement === undefined) return false;
  const ingredients = refinement.ingredients.map((place) => fight.minions[place]);
  scene.events.push({ kind: "refining", uids: ingredients.map(({ uid }) => uid) });
  for (const minion of ingredients) removeMinion(scene, minion);
  spendCorpses(scene, refinement.corpses);
  broadcast(scene, "refined");
  return raiseMinion(scene, refinement.result);
}
