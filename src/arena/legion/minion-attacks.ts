import { REACHES } from "../../content/arena/rules";
import type { Foe, Minion } from "../actors";
import { addCue } from "../cues";
import { phaseOf } from "../foes/foe-powers";
import { distanceBetween, isInArc, pointAlong } from "../world/geometry";
import { hurtFoe, knockFoe, minionHurtsFoe } from "../harm";
import { findFoesNear } from "../world/nearby";
import { fire } from "../world/fire";
import type { Arena } from "../state";
import { TICKS_PER_SECOND, ticksOf } from "../time";
import { mightOf } from "./legion";

/** A shot flies this many times the minion's range, to catch a target that walks away. */
const SHOT_OVERSHOOT = 1.25;

/** A minion's attack with its might, perks, its formation and a boss's weakening aura. */
export function attackOf(arena: Arena, minion: Minion): number {
  const attack =
    minion.stats.attack *
    mightOf(arena, minion) *
    (1 + arena.perks.legionAttack) *
    arena.legion.effect.attack;
  const { boss } = arena;
  if (boss === undefined) return attack;
  const aura = phaseOf(boss)?.weakens;
  return aura !== undefined && distanceBetween(boss, minion) <= aura.radius ? attack * aura.attack : attack;
}

function sweep(arena: Arena, minion: Minion, degrees: number, knockback: number): void {
  const { range } = minion.stats;
  const attack = attackOf(arena, minion);
  const found = findFoesNear(arena, minion, range);
  for (let i = 0; i < found; i++) {
    const foe = arena.near[i];
    if (!isInArc(minion.dirX, minion.dirY, degrees, foe.x - minion.x, foe.y - minion.y)) continue;
    minionHurtsFoe(arena, minion, foe, attack, minion, minion.id);
    knockFoe(arena, foe, minion, knockback);
  }
  addCue(arena.cues, "minionSweep", minion, range, minion.id);
}

/** Deals a share of the minion's attack to every enemy within a radius of it, and pushes them away. */
export function strikeAround(
  arena: Arena,
  minion: Minion,
  radius: number,
  share: number,
  knockback: number,
): void {
  const found = findFoesNear(arena, minion, radius);
  for (let i = 0; i < found; i++) {
    minionHurtsFoe(arena, minion, arena.near[i], attackOf(arena, minion) * share, minion, minion.id);
    knockFoe(arena, arena.near[i], minion, knockback);
  }
}

function strikeBlow(arena: Arena, minion: Minion, target: Foe): void {
  const attack = attackOf(arena, minion);
  const { cleave } = arena.perks;
  const found = cleave > 0 ? findFoesNear(arena, target, REACHES.cleave) : 0;
  minionHurtsFoe(arena, minion, target, attack, minion, minion.id);
  for (let i = 0; i < found; i++) {
    if (arena.near[i] !== target)
      minionHurtsFoe(arena, minion, arena.near[i], attack * cleave, minion, minion.id);
  }
}

/** Aims at where the target will be, if it goes on as in the last tick. */
function lead(minion: Minion, target: Foe, speed: number): void {
  const flightTicks = (distanceBetween(minion, target) / speed) * TICKS_PER_SECOND;
  const x = target.x + (target.x - target.prevX) * flightTicks;
  const y = target.y + (target.y - target.prevY) * flightTicks;
  // A target that runs at the shooter is met on the way; the guess must not pass behind the shooter.
  if ((x - minion.x) * minion.dirX + (y - minion.y) * minion.dirY > 0)
    pointAlong(minion, x - minion.x, y - minion.y);
}

export function attackTarget(arena: Arena, minion: Minion, target: Foe): void {
  const { strike, every, range } = minion.stats;
  const rate = (1 + arena.perks.legionRate) * arena.legion.effect.rate;
  minion.attackReadyAt = arena.tick + ticksOf(every / rate);
  minion.struckAt = arena.tick;
  pointAlong(minion, target.x - minion.x, target.y - minion.y);
  if (strike.kind === "blow") return strikeBlow(arena, minion, target);
  if (strike.kind === "sweep") return sweep(arena, minion, strike.degrees, strike.knockback);
  if (strike.leads) lead(minion, target, strike.speed);
  const shot = fire(
    arena,
    strike.look,
    minion,
    minion.dirX,
    minion.dirY,
    strike.speed,
    range * SHOT_OVERSHOOT,
  );
  shot.damage = attackOf(arena, minion);
  shot.pierceLeft = strike.pierce;
  shot.dealer = minion.id;
  shot.shooter = minion;
  shot.shooterSerial = minion.serial;
}

function healOthers(arena: Arena, healer: Minion, radius: number, hp: number): void {
  const { items, count } = arena.minions;
  for (let i = 0; i < count; i++) {
    const minion = items[i];
    if (minion !== healer && distanceBetween(minion, healer) <= radius)
      minion.hp = Math.min(minion.maxHp, minion.hp + hp);
  }
}

/** Auras act once a second. */
export function pulseAuras(arena: Arena, minion: Minion): void {
  const { aura, heals } = minion.stats;
  if ((aura ?? heals) === undefined || (arena.tick - minion.bornAt) % TICKS_PER_SECOND !== 0) return;
  if (heals !== undefined) healOthers(arena, minion, heals.radius, heals.perSecond);
  if (aura === undefined) return;
  const found = findFoesNear(arena, minion, aura.radius);
  for (let i = 0; i < found; i++) hurtFoe(arena, arena.near[i], aura.perSecond, undefined, minion.id);
}
