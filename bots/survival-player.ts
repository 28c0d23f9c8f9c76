// A Survival player that sees what a person sees, and acts only through the inputs that a person has.
// It is the baseline of `npm run balance`: teach it to answer a new prompt, and nothing else.
import { explosionRadius } from "../src/arena/hero/explode";
import { isCapstone } from "../src/arena/hero/offers";
import { distanceBetween } from "../src/arena/world/geometry";
import { type ArenaInput, MOVES, type Order } from "../src/arena/stream/input";
import { findFoesNear } from "../src/arena/world/nearby";
import { countMinions, refineRefusal } from "../src/arena/legion/refine";
import type { Arena } from "../src/arena/state";
import { summonRefusal } from "../src/arena/legion/summon";
import type { UpgradeId } from "../src/content/arena/upgrades";
import type { MinionId } from "../src/content/bestiary";
import { chooseMove } from "./survival-footwork";

/** A `loner` plays like the `competent` bot, but never summons. An `aimless` one walks in circles and swings. */
export type Style = "competent" | "loner" | "aimless";

/** It changes its mind five times a second. */
const DECISION_TICKS = 6;
/** Explode waits for this many victims, unless the boss is in it or the hero is in trouble. */
const WORTHY_CROWD = 5;
const SAFE_DISTANCE = 5;

const CARD_TASTE: Record<Style, UpgradeId[]> = {
  competent: [
    "slot",
    "armor",
    "newMinion",
    "explodeHaste",
    "legionAttack",
    "vitality",
    "capacity",
    "critical",
    "explodeDamage",
    "legionHp",
    "legionRate",
    "twinSummon",
    "discount",
    "quickRite",
    "swiftness",
    "staff",
    "arrow",
    "magnet",
    "lifeSteal",
  ],
  loner: [
    "staff",
    "arrow",
    "armor",
    "vitality",
    "swiftness",
    "explodeHaste",
    "explodeDamage",
    "capacity",
    "magnet",
  ],
  aimless: [],
};

/** The legion it wants, as shares: it summons whichever is furthest below its share. */
const LEGION_MIX: [MinionId, number][] = [
  ["wraith", 4],
  ["graveKnight", 4],
  ["boneGolem", 1],
  ["skeletonWarrior", 0.5],
];
const RECIPE_TASTE: MinionId[] = ["deathKnight", "lich", "graveKnight"];

function favouriteCard(arena: Arena, style: Style): number {
  // Any capstone will do, but the one that would take its recipes away.
  const capstone = arena.growth.offer.findIndex((id) => isCapstone(id) && id !== "tideOfBones");
  if (capstone >= 0) return capstone;
  for (const id of CARD_TASTE[style]) {
    const place = arena.growth.offer.indexOf(id);
    if (place >= 0) return place;
  }
  return 0;
}

function wantedSummon(arena: Arena): MinionId | undefined {
  let wanted: MinionId | undefined = undefined;
  let least = 0;
  for (const [id, share] of LEGION_MIX) {
    if (summonRefusal(arena, id) !== undefined) continue;
    const filled = (countMinions(arena, id) + 1) / share;
    if (wanted === undefined || filled < least) {
      wanted = id;
      least = filled;
    }
  }
  return wanted;
}

function wantedRecipe(arena: Arena): MinionId | undefined {
  if (findFoesNear(arena, arena.hero, SAFE_DISTANCE) > 0) return undefined;
  return RECIPE_TASTE.find((id) => refineRefusal(arena, id) === undefined);
}

function give(arena: Arena, input: ArenaInput, order: Order, minion: MinionId): void {
  input.order = order;
  input.choice = arena.legion.roster.indexOf(minion);
}

function commandLegion(arena: Arena, input: ArenaInput, refines: boolean): void {
  const minion = wantedSummon(arena);
  if (minion !== undefined) return give(arena, input, "summon", minion);
  const recipe = refines ? wantedRecipe(arena) : undefined;
  if (recipe !== undefined) return give(arena, input, "refine", recipe);
  const { formation, formationReadyAt } = arena.legion;
  const isDuel = arena.boss !== undefined && arena.foes.count < WORTHY_CROWD;
  const wanted = isDuel ? "charge" : "phalanx";
  if (formation !== wanted && arena.tick >= formationReadyAt) input.order = "formation";
}

function wantsToExplode(arena: Arena): boolean {
  const { hero, boss, corpses } = arena;
  if (corpses === 0 || arena.tick < arena.explodeReadyAt) return false;
  const radius = explosionRadius(corpses);
  const victims = findFoesNear(arena, hero, radius);
  if (victims > 0 && hero.hp < hero.maxHp / 3 && arena.tick < hero.invulnerableUntil) return true;
  if (corpses < arena.stats.corpseCapacity / 2) return false;
  return victims >= WORTHY_CROWD || (boss !== undefined && distanceBetween(hero, boss) < radius);
}

/** Fills in the next step's input, which holds the last one's. */
export function decide(arena: Arena, style: Style, input: ArenaInput, refines: boolean = true): void {
  input.attack = true;
  input.autoAim = true;
  input.explode = false;
  input.order = "none";
  input.choice = 0;
  if (arena.growth.offer.length > 0) {
    input.order = "pick";
    input.choice = favouriteCard(arena, style);
  } else if (style === "aimless") {
    input.move = 1 + (Math.floor(arena.tick / DECISION_TICKS) % MOVES);
  } else if (arena.tick % DECISION_TICKS === 0) {
    input.move = chooseMove(arena);
    input.explode = wantsToExplode(arena);
    if (style === "competent") commandLegion(arena, input, refines);
  }
}
