import { WEAPONS } from "../../content/arena/weapons";
import type { Foe } from "../actors";
import { addCue } from "../cues";
import { distanceBetween, isInArc } from "../world/geometry";
import { hurtFoe, knockFoe } from "../harm";
import { HEADING_X, HEADING_Y } from "../world/heading";
import type { ArenaInput } from "../stream/input";
import { isMarked, mark, noMarks } from "../world/marks";
import { findFoesNear, foeNearestHero } from "../world/nearby";
import { fire } from "../world/shots";
import type { Arena } from "../state";
import { TICKS_PER_SECOND, ticksOf } from "../time";

export type SwingPhase = "windUp" | "active" | "recovery";

/** Auto-aim starts a swing this much early, as an enemy comes nearer during the wind-up. */
const ANTICIPATION = 0.3;

export function swingPhase(arena: Arena): SwingPhase | undefined {
  if (arena.setup.weapon !== "staff") return undefined;
  const { windUp, active, recovery } = WEAPONS.staff;
  const age = arena.tick - arena.hero.struckAt;
  if (age >= ticksOf(windUp + active + recovery)) return undefined;
  return age < ticksOf(windUp) ? "windUp" : age < ticksOf(windUp + active) ? "active" : "recovery";
}

function weaponDamage(arena: Arena): number {
  const weapon = WEAPONS[arena.setup.weapon];
  return weapon.damage + weapon.damagePerRank * arena.perks.weaponRank + arena.perks.weaponDamage;
}

function sweepStaff(arena: Arena): void {
  const { hero } = arena;
  const { range, degrees, knockback, knockbackPerRank } = WEAPONS.staff;
  const found = findFoesNear(arena, hero, range);
  for (let i = 0; i < found; i++) {
    const foe = arena.near[i];
    if (isMarked(hero.swingMarks, foe.serial)) continue;
    if (!isInArc(hero.swingX, hero.swingY, degrees, foe.x - hero.x, foe.y - hero.y)) continue;
    mark(hero.swingMarks, foe.serial);
    hurtFoe(arena, foe, weaponDamage(arena), hero);
    knockFoe(arena, foe, hero, knockback + knockbackPerRank * arena.perks.weaponRank);
  }
}

function beginSwing(arena: Arena): void {
  const { hero } = arena;
  hero.swingX = hero.aimX;
  hero.swingY = hero.aimY;
  noMarks(hero.swingMarks);
  addCue(arena.cues, "swing", hero, 0, "");
}

function preyInAim(arena: Arena): Foe | undefined {
  const { hero } = arena;
  const { range, homingDegrees } = WEAPONS.arrow;
  const found = findFoesNear(arena, hero, range);
  let prey: Foe | undefined = undefined;
  let least = 0;
  for (let i = 0; i < found; i++) {
    const foe = arena.near[i];
    const distance = distanceBetween(hero, foe);
    if (prey !== undefined && distance >= least) continue;
    if (!isInArc(hero.aimX, hero.aimY, 2 * homingDegrees, foe.x - hero.x, foe.y - hero.y)) continue;
    prey = foe;
    least = distance;
  }
  return prey;
}

function shootArrow(arena: Arena): void {
  const { hero } = arena;
  const { arrow } = WEAPONS;
  const shot = fire(arena, "soulArrow", hero, hero.aimX, hero.aimY, arrow.speed, arrow.range);
  shot.radius = arrow.size / 2;
  shot.damage = weaponDamage(arena);
  shot.pierceLeft = arrow.piercePerRank * arena.perks.weaponRank;
  shot.turn = arrow.turnDegrees / TICKS_PER_SECOND;
  shot.target = preyInAim(arena);
  shot.targetSerial = shot.target?.serial ?? 0;
}

/** Aims at the nearest enemy in range, and returns whether there is one. */
function aimAtNearest(arena: Arena): boolean {
  const { hero } = arena;
  const foe = foeNearestHero(arena, hero, WEAPONS[arena.setup.weapon].range + ANTICIPATION);
  const distance = foe === undefined ? 0 : distanceBetween(hero, foe);
  hero.aimX = foe !== undefined && distance > 0 ? (foe.x - hero.x) / distance : hero.dirX;
  hero.aimY = foe !== undefined && distance > 0 ? (foe.y - hero.y) / distance : hero.dirY;
  return foe !== undefined;
}

export function wieldWeapon(arena: Arena, input: ArenaInput): void {
  const { hero, tick } = arena;
  let attacks = input.attack && tick >= hero.attackReadyAt;
  if (!input.autoAim) {
    hero.aimX = HEADING_X[input.aim];
    hero.aimY = HEADING_Y[input.aim];
  } else if (tick >= hero.attackReadyAt) {
    attacks = aimAtNearest(arena) && attacks;
  }
  if (hero.aimX !== 0) hero.facing = hero.aimX < 0 ? -1 : 1;
  if (attacks) {
    hero.struckAt = tick;
    hero.attackReadyAt = tick + ticksOf(WEAPONS[arena.setup.weapon].every);
    if (arena.setup.weapon === "staff") beginSwing(arena);
    else shootArrow(arena);
  }
  if (swingPhase(arena) === "active") sweepStaff(arena);
}
