// Where enemies meet bodies: they are blocked, and they strike what they touch.
import { HERO } from "../../content/arena/rules";
import type { Body, Foe, Minion } from "../actors";
import { slide } from "./field";
import { damageOf } from "../foes/foe-powers";
import { distanceBetween, pushOut } from "./geometry";
import { hurtMinion } from "../harm";
import { hurtHero } from "../hero/wounds";
import { findFoesNear } from "./nearby";
import { firstMinionInPath } from "./shots";
import { ownExtra } from "../foes/extra";
import type { Arena } from "../state";
import { ticksOf } from "../time";

/** Enemies sink this far into a body, so that they stay in touch with it. */
const OVERLAP = 0.15;

function isInReach(foe: Foe, distance: number, radius: number): boolean {
  if ((foe.act !== "walk" && foe.act !== "march") || foe.shoveTicks > 0) return false;
  return distance <= radius + foe.radius + (foe.stats.reach ?? 0);
}

function spendTouch(arena: Arena, foe: Foe): void {
  foe.touchReadyAt = arena.tick + ticksOf(HERO.contactSeconds);
  foe.struckAt = arena.tick;
  ownExtra(foe).hasHit = true;
  foe.fadedUntil = 0;
}

function touchMinion(arena: Arena, foe: Foe, minion: Minion): void {
  hurtMinion(arena, minion, damageOf(arena, foe, 1));
  spendTouch(arena, foe);
}

function touchHero(arena: Arena, foe: Foe, distance: number): void {
  const { hero } = arena;
  const dirX = distance > 0 ? (hero.x - foe.x) / distance : 1;
  const dirY = distance > 0 ? (hero.y - foe.y) / distance : 0;
  const guard = firstMinionInPath(arena, foe, dirX, dirY, distance - hero.radius, 0);
  if (guard !== undefined) return touchMinion(arena, foe, guard);
  if (hurtHero(arena, damageOf(arena, foe, 1), foe.id, foe.stats.touch)) spendTouch(arena, foe);
}

function giveWay(arena: Arena, foe: Foe, to: Body): void {
  pushOut(foe, to, to.radius + foe.radius - OVERLAP);
  slide(arena.field, foe, foe.radius, 0);
}

/** Nothing moves the hero: enemies give way instead. */
function meetHero(arena: Arena): void {
  const { hero, near } = arena;
  const found = findFoesNear(arena, hero, hero.radius + arena.longestReach);
  for (let i = 0; i < found; i++) {
    const foe = near[i];
    const distance = distanceBetween(foe, hero);
    if (arena.tick >= foe.touchReadyAt && isInReach(foe, distance, hero.radius))
      touchHero(arena, foe, distance);
    if (!foe.firm && distance < hero.radius + foe.radius) giveWay(arena, foe, hero);
  }
}

function meetMinion(arena: Arena, minion: Minion): void {
  const { near, tick } = arena;
  const { x, y, radius } = minion;
  const found = findFoesNear(arena, minion, radius + arena.longestReach);
  for (let i = 0; i < found; i++) {
    const foe = near[i];
    if (tick < foe.fadedUntil) continue;
    const dx = foe.x - x;
    const dy = foe.y - y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (tick >= foe.touchReadyAt && minion.active && isInReach(foe, distance, radius))
      touchMinion(arena, foe, minion);
    // An enemy in the middle of a marked attack is not held up.
    if (distance < radius + foe.radius - OVERLAP && (!foe.firm || foe.act === "walk"))
      giveWay(arena, foe, minion);
  }
}

export function resolveContacts(arena: Arena): void {
  meetHero(arena);
  const { items, count } = arena.minions;
  for (let i = 0; i < count; i++) {
    if (items[i].active) meetMinion(arena, items[i]);
  }
}
