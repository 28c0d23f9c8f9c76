// What minions and enemies have in common.
import { FIELD } from "../content/arena/rules";
import type { Fighter } from "./actors";
import type { Point } from "./cues";
import { distanceBetween } from "./world/geometry";
import { LONG_AGO, ticksOf } from "./time";

/** The share of a blocked step that is turned sideways round an obstacle. */
export const GLIDE = 0.5;

export function placeFighter(fighter: Fighter, x: number, y: number, radius: number, hp: number): void {
  fighter.x = x;
  fighter.y = y;
  fighter.prevX = x;
  fighter.prevY = y;
  fighter.dirX = 1;
  fighter.dirY = 0;
  fighter.facing = 1;
  fighter.radius = radius;
  fighter.hp = hp;
  fighter.maxHp = hp;
  fighter.hitAt = LONG_AGO;
  fighter.struckAt = LONG_AGO;
  fighter.shoveX = 0;
  fighter.shoveY = 0;
  fighter.shoveTicks = 0;
}

/** Starts a knockback straight away from a point. */
export function shove(fighter: Fighter, from: Point, distance: number): void {
  const gap = distanceBetween(from, fighter);
  if (distance <= 0 || gap === 0) return;
  fighter.shoveTicks = ticksOf(FIELD.knockbackSeconds);
  const share = distance / fighter.shoveTicks / gap;
  fighter.shoveX = (fighter.x - from.x) * share;
  fighter.shoveY = (fighter.y - from.y) * share;
}

/** One tick of a knockback. */
export function yieldToShove(fighter: Fighter): void {
  fighter.x += fighter.shoveX;
  fighter.y += fighter.shoveY;
  fighter.shoveTicks -= 1;
}
