// How minions move and choose their targets.
import { LEGION } from "../../content/arena/rules";
import type { Foe, Minion } from "../actors";
import { keepInside, slide } from "../world/field";
import { GLIDE, yieldToShove } from "../fighters";
import { isImmune } from "../harm";
import { arrangeLegion, tradePlacesIfCrossed } from "./formations";
import { distanceBetween, stepTowards } from "../world/geometry";
import { attackTarget, pulseAuras, strikeAround } from "./minion-attacks";
import { crumble } from "./legion";
import { findFoesNear, foeNearestHero } from "../world/nearby";
import { ifStill } from "../world/pool";
import type { Arena } from "../state";
import { TICKS_PER_SECOND, ticksOf } from "../time";

/** Ticks between looks for a better target. */
const LOOK_TICKS = 5;
/** A smaller step does not turn the sprite round. */
const TURNING_STEP = 0.02;

/** In a crowd some other enemy is always nearer than the boss. A minion walks to one only while the hero needs no guard. */
function bossFor(arena: Arena, minion: Minion): Foe | undefined {
  for (const boss of arena.bosses) {
    const gap = distanceBetween(minion, boss) - boss.radius;
    if (isImmune(arena, boss)) continue;
    if (gap <= minion.stats.range) return boss;
    if (
      gap <= LEGION.bossSight &&
      !minion.returning &&
      findFoesNear(arena, arena.hero, LEGION.guardRange) === 0
    )
      return boss;
  }
  return undefined;
}

function chooseTarget(arena: Arena, minion: Minion, roams: boolean): Foe | undefined {
  const known = ifStill(minion.target, minion.targetSerial);
  if (arena.tick < minion.lookAt && known === minion.target) return known;
  const { range } = minion.stats;
  const seen = foeNearestHero(arena, minion, range * (roams ? LEGION.sight : 1));
  const isEngaged = seen !== undefined && distanceBetween(minion, seen) <= range + seen.radius;
  const target =
    bossFor(arena, minion) ??
    (isEngaged ? seen : (foeNearestHero(arena, arena.hero, LEGION.guardRange) ?? seen));
  minion.target = target;
  minion.targetSerial = target === undefined ? 0 : target.serial;
  // Each minion looks in its own tick of the five, which spreads the cost.
  minion.lookAt = arena.tick + LOOK_TICKS - ((arena.tick + minion.slot) % LOOK_TICKS);
  return target;
}

/** Even a steadfast minion leaves its place for these. */
function isUrgent(arena: Arena, foe: Foe): boolean {
  return foe.stats.rank === "boss" || distanceBetween(arena.hero, foe) <= LEGION.guardRange + foe.radius;
}

function paceOf(arena: Arena, minion: Minion): number {
  if (minion.returning) return (arena.stats.moveSpeed * LEGION.returnSpeed) / TICKS_PER_SECOND;
  return (minion.stats.speed * (1 + arena.perks.legionSpeed) * arena.legion.effect.speed) / TICKS_PER_SECOND;
}

/** Filled by `findPlace`, so that no tick makes a table. */
const place = { x: 0, y: 0 };

function findPlace(arena: Arena, minion: Minion): void {
  const { x, y, dirX, dirY } = arena.hero;
  place.x = x + dirX * minion.ahead - dirY * minion.aside;
  place.y = y + dirY * minion.ahead + dirX * minion.aside;
  // A place in a wall or an obstacle could never be reached.
  slide(arena.field, place, minion.radius, 0);
}

function act(arena: Arena, minion: Minion): void {
  findPlace(arena, minion);
  const away = distanceBetween(minion, place);
  minion.returning = away >= LEGION.leash || (minion.returning && away > LEGION.home);
  const roams = !minion.returning && !arena.legion.effect.steadfast;
  const target = chooseTarget(arena, minion, roams);
  const inRange =
    target !== undefined && distanceBetween(minion, target) <= minion.stats.range + target.radius;
  if (target === undefined || !(roams || (!minion.returning && isUrgent(arena, target))))
    stepTowards(minion, place.x, place.y, paceOf(arena, minion));
  else if (!inRange) stepTowards(minion, target.x, target.y, paceOf(arena, minion));
  const heading = target !== undefined && inRange ? target.x - minion.x : minion.x - minion.prevX;
  if (Math.abs(heading) > TURNING_STEP) minion.facing = heading < 0 ? -1 : 1;
  if (target !== undefined && inRange && arena.tick >= minion.attackReadyAt)
    attackTarget(arena, minion, target);
}

function trample(arena: Arena, minion: Minion, share: number): void {
  if (arena.tick < minion.trampleAt || (minion.x === minion.prevX && minion.y === minion.prevY)) return;
  const { reach, seconds, knockback } = LEGION.trample;
  if (findFoesNear(arena, minion, minion.radius + reach) === 0) return;
  minion.trampleAt = arena.tick + ticksOf(seconds);
  strikeAround(arena, minion, minion.radius + reach, share, knockback);
}

/** Each of an overlapping pair gives way by half, or by all if the other is an ingredient and must stand still. */
function part(a: Minion, b: Minion, gap: number): void {
  if (!a.active || !b.active || (a.refining && b.refining)) return;
  const distance = distanceBetween(a, b);
  const pushX = distance > 0 ? ((b.x - a.x) * (gap - distance)) / distance : gap;
  const pushY = distance > 0 ? ((b.y - a.y) * (gap - distance)) / distance : 0;
  const shareOfA = a.refining ? 0 : b.refining ? 1 : 0.5;
  a.x -= pushX * shareOfA;
  a.y -= pushY * shareOfA;
  b.x += pushX * (1 - shareOfA);
  b.y += pushY * (1 - shareOfA);
}

function keepApart(arena: Arena): void {
  const { items, count } = arena.minions;
  for (let i = 0; i < count; i++) {
    const a = items[i];
    const { x, y, radius } = a;
    for (let j = i + 1; j < count; j++) {
      const b = items[j];
      const dx = b.x - x;
      const dy = b.y - y;
      const gap = radius + b.radius;
      if (dx * dx + dy * dy < gap * gap) {
        part(a, b, gap);
        tradePlacesIfCrossed(arena, a, b);
      }
    }
    if (a.stats.flies === true) keepInside(arena.field, a, radius);
    else slide(arena.field, a, radius, GLIDE);
  }
}

export function moveMinions(arena: Arena): void {
  if (arena.legion.needsArranging) arrangeLegion(arena);
  const { items, count } = arena.minions;
  const { effect } = arena.legion;
  for (let i = 0; i < count; i++) {
    const minion = items[i];
    if (minion.active && arena.tick >= minion.crumblesAt) crumble(arena, minion);
    if (!minion.active) continue;
    minion.prevX = minion.x;
    minion.prevY = minion.y;
    if (minion.refining) continue;
    if (minion.shoveTicks > 0) yieldToShove(minion);
    else act(arena, minion);
    if (effect.trample !== undefined) trample(arena, minion, effect.trample);
    pulseAuras(arena, minion);
  }
  keepApart(arena);
}
