// The strongest Survival player. It has the baseline's eyes and reaction time, but builds towards capstones, keeps
// corpses for its legion, refines in the thick of a wave, and uses every order there is.
import { chargedCorpses, explosionRadius } from "../src/arena/hero/explode";
import { canDismiss } from "../src/arena/legion/dismiss";
import { countMinions, refineRefusal } from "../src/arena/legion/refine";
import { bloodCost, summonCost, summonRefusal } from "../src/arena/legion/summon";
import type { Arena } from "../src/arena/state";
import type { ArenaInput, Order } from "../src/arena/stream/input";
import { distanceBetween } from "../src/arena/world/geometry";
import { findFoesNear } from "../src/arena/world/nearby";
import type { FormationId } from "../src/content/arena/formations";
import type { UpgradeId } from "../src/content/arena/upgrades";
import type { MinionId } from "../src/content/bestiary";
import { chooseMove } from "./survival-footwork";
import { plannedCard } from "./survival-plans";

const DECISION_TICKS = 6;
/** An enemy this near may well land the hit that cancels a Refine. */
const REFINE_ROOM = 3;
/** Explode waits for enemies with this much HP for each corpse that it spends. */
const WORTHY_HP = 25;
const CROWDED = 5;

/** The legion it wants, as shares. */
const MIXES: Record<"elite" | "rabble", [MinionId, number][]> = {
  elite: [
    ["graveKnight", 4],
    ["wraith", 4],
    ["skeletonWarrior", 0.9],
    ["skeletonArcher", 0.9],
    ["zombie", 0.2],
  ],
  rabble: [
    ["skeletonWarrior", 4],
    ["skeletonArcher", 2],
    ["zombie", 1],
  ],
};
const RECIPE_TASTE: MinionId[] = ["deathKnight", "boneDragon", "wraith", "graveKnight", "boneGolem"];

function give(arena: Arena, input: ArenaInput, order: Order, minion: MinionId): void {
  input.order = order;
  input.choice = arena.legion.roster.indexOf(minion);
}

function emptySlots({ stats, legion }: Arena): number {
  return stats.summonSlots - legion.slotsUsed;
}

/** The Few are strongest with about a quarter of their slots empty. */
function wantsMore(arena: Arena): boolean {
  return emptySlots(arena) > (arena.perks.fewMight > 0 ? arena.stats.summonSlots / 4 : 0);
}

/** Two of them make the first Wraith. */
function needsArchers({ legion }: Arena): boolean {
  return legion.unlocked.wraith !== true;
}

function wantedSummon(arena: Arena): MinionId | undefined {
  if (!wantsMore(arena)) return undefined;
  if (
    needsArchers(arena) &&
    countMinions(arena, "skeletonArcher") < 2 &&
    summonRefusal(arena, "skeletonArcher") === undefined
  )
    return "skeletonArcher";
  let wanted: MinionId | undefined = undefined;
  let least = 0;
  for (const [id, share] of arena.perks.tideSeconds > 0 ? MIXES.rabble : MIXES.elite) {
    if (summonRefusal(arena, id) !== undefined) continue;
    if (bloodCost(arena, id) > 0 && arena.hero.hp < arena.hero.maxHp / 4) continue;
    const filled = (countMinions(arena, id) + 1) / share;
    if (wanted === undefined || filled < least) {
      wanted = id;
      least = filled;
    }
  }
  return wanted;
}

function wantedRecipe(arena: Arena): MinionId | undefined {
  const isSafe = arena.perks.refineHaste > 0 || findFoesNear(arena, arena.hero, REFINE_ROOM) === 0;
  if (!isSafe || (arena.boss !== undefined && wantsMore(arena))) return undefined;
  const wantsLich = countMinions(arena, "lich") < countMinions(arena, "deathKnight") / 2;
  if (wantsLich && refineRefusal(arena, "lich") === undefined) return "lich";
  return RECIPE_TASTE.find((id) => refineRefusal(arena, id) === undefined);
}

/** The slot of a tier 1 minion whose place a better one could take at once. */
function wantedDismissal(arena: Arena): number | undefined {
  const { legion, minions } = arena;
  if (wantsMore(arena) || arena.perks.tideSeconds > 0 || arena.refining !== undefined) return undefined;
  if (legion.unlocked.graveKnight !== true || arena.tick < legion.summonReadyAt) return undefined;
  if (arena.corpses < 2 * summonCost(arena, "wraith")) return undefined;
  for (let i = 0; i < minions.count; i++) {
    const minion = minions.items[i];
    if (
      minion.stats.tier === 1 &&
      canDismiss(minion) &&
      !(needsArchers(arena) && minion.id === "skeletonArcher")
    )
      return minion.slot;
  }
  return undefined;
}

function wantedFormation(arena: Arena): FormationId | undefined {
  if (arena.perks.warHorn > 0)
    return findFoesNear(arena, arena.hero, CROWDED) > 0 ? undefined : arena.legion.formation;
  return arena.boss === undefined ? "circle" : "charge";
}

function commandLegion(arena: Arena, input: ArenaInput, refines: boolean): void {
  const minion = wantedSummon(arena);
  if (minion !== undefined) return give(arena, input, "summon", minion);
  const recipe = refines ? wantedRecipe(arena) : undefined;
  if (recipe !== undefined) return give(arena, input, "refine", recipe);
  const slot = wantedDismissal(arena);
  if (slot !== undefined) {
    input.order = "dismiss";
    input.choice = slot;
  } else if (
    arena.legion.formation !== wantedFormation(arena) &&
    arena.tick >= arena.legion.formationReadyAt
  ) {
    input.order = "formation";
  }
}

function wantsToExplode(arena: Arena): boolean {
  const { hero, boss, corpses, perks } = arena;
  if (corpses === 0 || arena.tick < arena.explodeReadyAt) return false;
  const radius = explosionRadius(chargedCorpses(arena));
  const found = findFoesNear(arena, hero, radius);
  let hp = 0;
  for (let i = 0; i < found; i++) hp += arena.near[i].hp;
  const isPressed = hero.hp < hero.maxHp / 2 && arena.tick < hero.invulnerableUntil;
  if (isPressed && found >= CROWDED) return true;
  const hoards = perks.pyre > 0 || perks.reaping > 0;
  const needsCorpses = perks.bloodPrice === 0 && wantsMore(arena);
  if (corpses < arena.stats.corpseCapacity * (needsCorpses ? 0.9 : 0.6)) return false;
  const reachesBoss = boss !== undefined && distanceBetween(hero, boss) < radius;
  return hoards ? hp >= 4 * WORTHY_HP * corpses : reachesBoss || hp >= WORTHY_HP * corpses;
}

/** Fills in the next step's input, which holds the last one's. */
export function decideAsVeteran(arena: Arena, plan: UpgradeId[], input: ArenaInput, refines: boolean): void {
  // A dismissal takes no tick, so the decision that gave it must not be made again.
  const hasDecided = input.order === "dismiss";
  input.attack = true;
  input.autoAim = true;
  input.order = "none";
  input.choice = 0;
  if (hasDecided) return;
  input.explode = false;
  if (arena.growth.offer.length > 0) {
    input.order = "pick";
    input.choice = plannedCard(arena, plan);
  } else if (arena.tick % DECISION_TICKS === 0) {
    input.move = chooseMove(arena);
    input.explode = wantsToExplode(arena);
    commandLegion(arena, input, refines);
  }
}
