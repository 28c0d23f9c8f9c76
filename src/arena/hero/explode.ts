import { EXPLODE } from "../../content/arena/rules";
import type { Foe, Minion } from "../actors";
import { addCue, type Point } from "../cues";
import { distanceBetween } from "../world/geometry";
import { hurtFoe } from "../harm";
import { crumble } from "../legion/legion";
import { findFoesNear } from "../world/nearby";
import { release } from "../world/pool";
import type { Arena } from "../state";
import { TICKS_PER_SECOND, ticksOf } from "../time";

/** Whether Explode has been held for longer than a tap. */
export function isCharging(arena: Arena): boolean {
  return arena.explodeHeld > ticksOf(EXPLODE.tapSeconds);
}

/** The Powder Monk's full charge spends these too. */
function isPowder(arena: Arena, minion: Minion): boolean {
  const isFull = arena.explodeHeld * EXPLODE.chargePerSecond >= TICKS_PER_SECOND;
  return (
    isFull &&
    arena.lineage.corpsesPerMinion !== undefined &&
    minion.active &&
    minion.stats.tier === 1 &&
    !minion.refining
  );
}

/** The corpses that letting go now would count as. */
export function chargedCorpses(arena: Arena): number {
  const { items, count } = arena.minions;
  let corpses = heldCorpses(arena);
  for (let i = 0; i < count; i++) corpses += isPowder(arena, items[i]) ? arena.lineage.corpsesPerMinion! : 0;
  return corpses;
}

function heldCorpses(arena: Arena): number {
  if (!isCharging(arena)) return arena.corpses;
  const charged = Math.floor(
    (arena.corpses * arena.explodeHeld * EXPLODE.chargePerSecond) / TICKS_PER_SECOND,
  );
  return Math.min(arena.corpses, Math.max(1, charged));
}

export function explosionRadius(corpses: number): number {
  return EXPLODE.radius + EXPLODE.radiusPerCorpse * corpses;
}

function falloff(distance: number, radius: number): number {
  const { core, middle, atMiddle, atRim } = EXPLODE.falloff;
  if (distance <= core) return 1;
  if (distance <= middle) return 1 + ((atMiddle - 1) * (distance - core)) / (middle - core);
  return atMiddle + (atRim - atMiddle) * Math.min(1, (distance - middle) / (radius - middle));
}

function scorch(arena: Arena, foe: Foe, damage: number): void {
  const toll = arena.terms.bossExplodePercent;
  const share = foe.stats.rank !== "boss" ? 1 : toll === undefined ? EXPLODE.againstBosses : toll / 100;
  hurtFoe(arena, foe, damage * (1 + arena.perks.explodeDamage) * share, undefined, "explode");
}

export function burst(arena: Arena, corpse: Point, damage: number, radius: number): void {
  const found = findFoesNear(arena, corpse, radius);
  for (let i = 0; i < found; i++) scorch(arena, arena.near[i], damage);
  addCue(arena.cues, "burst", corpse, radius, "");
}

function detonate(arena: Arena): void {
  const { hero, pickups, minions } = arena;
  const corpses = chargedCorpses(arena);
  const radius = explosionRadius(corpses);
  // Only what lay there before bursts; the corpses of this explosion's victims stay.
  const lying = pickups.count;
  const { sparesOneIn } = arena.perks;
  const spent = heldCorpses(arena);
  arena.corpses -= sparesOneIn > 0 ? spent - Math.floor(spent / sparesOneIn) : spent;
  for (let i = 0; i < minions.count; i++) {
    if (isPowder(arena, minions.items[i])) crumble(arena, minions.items[i]);
  }
  arena.explodeReadyAt = arena.tick + ticksOf(EXPLODE.cooldown * (1 - arena.perks.explodeHaste));
  addCue(arena.cues, "explosion", hero, radius, "");
  const found = findFoesNear(arena, hero, radius);
  for (let i = 0; i < found; i++) {
    const foe = arena.near[i];
    scorch(arena, foe, EXPLODE.damagePerCorpse * corpses * falloff(distanceBetween(hero, foe), radius));
  }
  for (let i = 0; i < lying; i++) {
    const pickup = pickups.items[i];
    if (!pickup.active || pickup.kind !== "corpse" || distanceBetween(hero, pickup) > radius) continue;
    release(pickups, pickup);
    burst(arena, pickup, EXPLODE.burst.damage, EXPLODE.burst.radius);
  }
}

export function dropCharge(arena: Arena): void {
  arena.explodeHeld = 0;
}

/** The charge builds only while Explode is ready and has a corpse to spend. */
export function holdExplode(arena: Arena, held: boolean): void {
  if (arena.tick < arena.explodeReadyAt || arena.corpses === 0) {
    arena.explodeHeld = 0;
  } else if (held) {
    arena.explodeHeld += 1;
  } else if (arena.explodeHeld > 0) {
    detonate(arena);
    arena.explodeHeld = 0;
  }
}
