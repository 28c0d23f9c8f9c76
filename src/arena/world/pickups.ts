import { DROPS, PICKUPS } from "../../content/arena/rules";
import { nextFraction } from "../../core/random";
import type { Foe, Pickup, PickupKind } from "../actors";
import { addCue, type Point } from "../cues";
import { keepInside } from "./field";
import { distanceBetween, stepTowards } from "./geometry";
import { HEADING_X, HEADING_Y, HEADINGS } from "./heading";
import { landmarkAt } from "./landmark";
import { acquire, release } from "./pool";
import type { Arena } from "../state";
import { TICKS_PER_SECOND, ticksOf } from "../time";

/** Several corpses lie on a spiral: the golden angle in headings, and the scale. */
const SPIRAL_TURN = 98;
const SPIRAL_SCALE = 0.4;
/** An orb lies above its corpse and a heart below, so that none hides another. */
const BESIDE = 0.35;

function secondsOf({ terms, ground, perks }: Arena, kind: PickupKind): number {
  if (kind !== "corpse") return PICKUPS[kind].seconds;
  const seconds = (terms.corpseSeconds ?? PICKUPS.corpse.seconds) + (ground?.extraCorpseSeconds ?? 0);
  return seconds * (1 + perks.corpseLasting);
}

export function drop(arena: Arena, kind: PickupKind, x: number, y: number, amount: number): Pickup {
  const pickup = acquire(arena.pickups);
  pickup.kind = kind;
  pickup.x = x;
  pickup.y = y;
  keepInside(arena.field, pickup, 0);
  pickup.prevX = pickup.x;
  pickup.prevY = pickup.y;
  pickup.amount = amount;
  pickup.endsAt = arena.tick + ticksOf(secondsOf(arena, kind));
  pickup.blinksAt = pickup.endsAt - ticksOf(DROPS.blinkSeconds);
  pickup.drawn = false;
  return pickup;
}

export function dropCorpses(arena: Arena, at: Point, count: number): void {
  for (let i = 0; i < count; i++) {
    const heading = (i * SPIRAL_TURN) % HEADINGS;
    const distance = SPIRAL_SCALE * Math.sqrt(i);
    drop(arena, "corpse", at.x + HEADING_X[heading] * distance, at.y + HEADING_Y[heading] * distance, 1);
  }
}

/** Rich ground adds a share, whose fraction is a chance. */
function enriched(arena: Arena, at: Point, corpses: number): number {
  const percent = landmarkAt(arena, at)?.richPercent;
  if (percent === undefined) return corpses;
  return Math.floor(corpses * (1 + percent / 100) + nextFraction(arena.random.fight));
}

export function dropLoot(arena: Arena, foe: Foe): void {
  const { lootChance } = foe.stats;
  const isLooted = lootChance === undefined || nextFraction(arena.random.fight) < lootChance;
  dropCorpses(
    arena,
    foe,
    enriched(arena, foe, foe.extra.corpses ?? (isLooted ? foe.stats.corpses : 0)) + foe.extra.hoard,
  );
  if (!isLooted || arena.setup.mode !== "survival" || arena.wave.enraged) return;
  const xp = DROPS.xp[foe.stats.rank] * (1 + DROPS.xpPerWave * arena.wave.number) * (1 + arena.perks.xpShare);
  drop(arena, "orb", foe.x, foe.y + BESIDE, xp);
}

/** Only the legion's kills leave hearts. */
export function dropHeartByChance(arena: Arena, foe: Foe): void {
  const chance = (DROPS.heartChance * (foe.stats.lootChance ?? 1) * (arena.terms.heartPercent ?? 100)) / 100;
  if (arena.setup.mode !== "survival" || nextFraction(arena.random.fight) >= chance) return;
  drop(arena, "heart", foe.x, foe.y - BESIDE, DROPS.heartHp);
}

/** A wave's end sends every orb to the hero. */
export function drawAllOrbs(arena: Arena): void {
  const { items, count } = arena.pickups;
  for (let i = 0; i < count; i++) {
    if (items[i].kind === "orb") items[i].drawn = true;
  }
}

/** Corpses paid into a running Refine keep their room, so that a refund always fits. */
export function roomForCorpses(arena: Arena): number {
  return arena.stats.corpseCapacity - arena.corpses - (arena.refining?.corpses ?? 0);
}

interface PickupRules {
  isWanted: (arena: Arena) => boolean;
  /** Returns how much the hero gained. */
  give: (arena: Arena, amount: number) => number;
}

const PICKUP_RULES: Record<PickupKind, PickupRules> = {
  corpse: {
    isWanted: (arena) => roomForCorpses(arena) > 0 || arena.perks.pyre > 0,
    give: (arena, amount) => {
      arena.corpses += amount;
      return amount;
    },
  },
  orb: {
    isWanted: () => true,
    give: (arena, amount) => {
      arena.growth.xp += amount;
      return amount;
    },
  },
  heart: {
    isWanted: ({ hero }) => hero.hp < hero.maxHp,
    give: ({ hero }, amount) => {
      const gain = Math.min(amount, hero.maxHp - hero.hp);
      hero.hp += gain;
      return gain;
    },
  },
};

function collect(arena: Arena, pickup: Pickup): void {
  if (pickup.kind === "corpse" && roomForCorpses(arena) <= 0)
    addCue(arena.cues, "overflow", arena.hero, 0, "");
  else addCue(arena.cues, pickup.kind, arena.hero, PICKUP_RULES[pickup.kind].give(arena, pickup.amount), "");
  release(arena.pickups, pickup);
}

function pull(arena: Arena, pickup: Pickup): void {
  const { hero } = arena;
  pickup.prevX = pickup.x;
  pickup.prevY = pickup.y;
  pickup.drawn = arena.outcome === undefined && PICKUP_RULES[pickup.kind].isWanted(arena);
  if (!pickup.drawn) return;
  stepTowards(pickup, hero.x, hero.y, PICKUPS[pickup.kind].speed / TICKS_PER_SECOND);
  if (distanceBetween(pickup, hero) <= hero.radius) collect(arena, pickup);
}

export function movePickups(arena: Arena): void {
  const { items, count } = arena.pickups;
  const { x, y } = arena.hero;
  const { tick } = arena;
  const extraRange = arena.perks.pickupRange + (landmarkAt(arena, arena.hero)?.pickupRange ?? 0);
  const { effect, ring } = arena.legion;
  const corpseRange = Math.max(PICKUPS.corpse.range + extraRange, effect.gathers === true ? ring : 0);
  for (let i = 0; i < count; i++) {
    const pickup = items[i];
    if (!pickup.active) continue;
    const dx = pickup.x - x;
    const dy = pickup.y - y;
    const range = pickup.kind === "corpse" ? corpseRange : PICKUPS[pickup.kind].range + extraRange;
    if (pickup.drawn || dx * dx + dy * dy <= range * range) pull(arena, pickup);
    if (tick >= pickup.endsAt && !pickup.drawn) release(arena.pickups, pickup);
  }
}
