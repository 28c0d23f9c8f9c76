import type { Foe, Minion, Shot } from "../actors";
import { addCue, type Point } from "../cues";
import { isSolid } from "./field";
import { isInArc, travelUntilWithin, turnTowards } from "./geometry";
import { hurtFoe, hurtMinion, knockFoe, minionHurtsFoe } from "../harm";
import { hurtHero } from "../hero/wounds";
import { isMarked, mark } from "./marks";
import { findFoesNear } from "./nearby";
import { ifStill, release } from "./pool";
import type { Arena } from "../state";

function bendTowardsPrey(shot: Shot): void {
  const prey = ifStill(shot.target, shot.targetSerial);
  if (prey === undefined || shot.marks.count > 0) return;
  const { dirX, dirY } = shot;
  turnTowards(shot, prey.x - shot.x, prey.y - shot.y, shot.turn);
  if (isInArc(shot.aimX, shot.aimY, 2 * shot.mostBend, shot.dirX, shot.dirY)) return;
  shot.dirX = dirX;
  shot.dirY = dirY;
}

/** The whole step is tested, not its end, so no speed lets a shot pass through a body. */
function firstFoeInPath(arena: Arena, shot: Shot, found: number, step: number): Foe | undefined {
  let first: Foe | undefined = undefined;
  let least = step;
  for (let i = 0; i < found; i++) {
    const foe = arena.near[i];
    const travel = travelUntilWithin(shot, shot.dirX, shot.dirY, foe, foe.radius + shot.radius);
    if (travel >= 0 && travel <= least && !isMarked(shot.marks, foe.serial)) {
      first = foe;
      least = travel;
    }
  }
  return first;
}

/** Happens on a shot's first hit alone. */
function shatter(arena: Arena, shot: Shot, struck: Foe): void {
  if (shot.shatter === undefined) return;
  const { radius, share, knockback } = shot.shatter;
  const found = findFoesNear(arena, struck, radius);
  shot.shatter = undefined;
  for (let i = 0; i < found; i++) {
    const foe = arena.near[i];
    if (foe !== struck) hurtFoe(arena, foe, shot.damage * share, undefined, shot.dealer);
    knockFoe(arena, foe, arena.hero, knockback);
  }
  addCue(arena.cues, "shockwave", struck, radius, "");
}

function strikeFoes(arena: Arena, shot: Shot, step: number): void {
  while (shot.active) {
    const foe = firstFoeInPath(arena, shot, findFoesNear(arena, shot, step + shot.radius), step);
    if (foe === undefined) return;
    mark(shot.marks, foe.serial);
    if (shot.shooter === undefined) hurtFoe(arena, foe, shot.damage, shot, shot.dealer);
    else
      minionHurtsFoe(arena, ifStill(shot.shooter, shot.shooterSerial), foe, shot.damage, shot, shot.dealer);
    shatter(arena, shot, foe);
    shot.pierceLeft -= 1;
    if (shot.pierceLeft < 0) release(arena.shots, shot);
  }
}

/** The first minion that a path of `length` meets. */
export function firstMinionInPath(
  arena: Arena,
  start: Point,
  dirX: number,
  dirY: number,
  length: number,
  radius: number,
): Minion | undefined {
  const { items, count } = arena.minions;
  let first: Minion | undefined = undefined;
  let least = length;
  for (let i = 0; i < count; i++) {
    const minion = items[i];
    const travel = travelUntilWithin(start, dirX, dirY, minion, minion.radius + radius);
    if (travel >= 0 && travel <= least && minion.active) {
      first = minion;
      least = travel;
    }
  }
  return first;
}

function strikeLegion(arena: Arena, shot: Shot, step: number): void {
  const { hero } = arena;
  const toHero = travelUntilWithin(shot, shot.dirX, shot.dirY, hero, hero.radius + shot.radius);
  const reachesHero = toHero >= 0 && toHero <= step;
  const guard = firstMinionInPath(
    arena,
    shot,
    shot.dirX,
    shot.dirY,
    reachesHero ? toHero : step,
    shot.radius,
  );
  if (guard !== undefined) hurtMinion(arena, guard, shot.damage);
  else if (reachesHero && shot.foe !== undefined) hurtHero(arena, shot.damage, shot.foe, shot.attack);
  else return;
  release(arena.shots, shot);
}

function moveShot(arena: Arena, shot: Shot): void {
  const step = Math.min(shot.speed, shot.rangeLeft);
  if (shot.foe === undefined) {
    if (shot.target !== undefined) bendTowardsPrey(shot);
    strikeFoes(arena, shot, step);
  } else {
    if (shot.turn > 0) turnTowards(shot, arena.hero.x - shot.x, arena.hero.y - shot.y, shot.turn);
    strikeLegion(arena, shot, step);
  }
  shot.prevX = shot.x;
  shot.prevY = shot.y;
  shot.x += shot.dirX * step;
  shot.y += shot.dirY * step;
  shot.rangeLeft -= step;
  if (shot.rangeLeft <= 0 || isSolid(arena.field, shot.x, shot.y)) release(arena.shots, shot);
}

export function moveShots(arena: Arena): void {
  const { items, count } = arena.shots;
  for (let i = 0; i < count; i++) moveShot(arena, items[i]);
}
