import type { Directed } from "../actors";
import type { Point } from "../cues";
import { cosine, sine } from "./heading";

export function distanceBetween(a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** Points a thing along a vector; the zero vector leaves it as it was. */
export function pointAlong(thing: Directed, x: number, y: number): void {
  const length = Math.sqrt(x * x + y * y);
  if (length === 0) return;
  thing.dirX = x / length;
  thing.dirY = y / length;
}

/** Anticlockwise. */
export function rotate(thing: Directed, degrees: number): void {
  const cos = cosine(degrees);
  const sin = sine(degrees);
  const { dirX, dirY } = thing;
  thing.dirX = dirX * cos - dirY * sin;
  thing.dirY = dirX * sin + dirY * cos;
}

/** Whether the vector `x, y` lies in the arc of `degrees` whose middle is the unit vector `dirX, dirY`. */
export function isInArc(dirX: number, dirY: number, degrees: number, x: number, y: number): boolean {
  return degrees >= 360 || dirX * x + dirY * y >= cosine(degrees / 2) * Math.sqrt(x * x + y * y);
}

/** Turns a thing towards a vector, by `degrees` at most. */
export function turnTowards(thing: Directed, x: number, y: number, degrees: number): void {
  if (isInArc(thing.dirX, thing.dirY, 2 * degrees, x, y)) pointAlong(thing, x, y);
  else rotate(thing, thing.dirX * y - thing.dirY * x >= 0 ? degrees : -degrees);
}

/** Moves towards a point by `step` at most, and never past it. */
export function stepTowards(body: Point, x: number, y: number, step: number): void {
  const dx = x - body.x;
  const dy = y - body.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  const share = distance > step ? step / distance : 1;
  body.x += dx * share;
  body.y += dy * share;
}

/** Moves a body straight away from a point until it is `gap` from it; one that is further stays. */
export function pushOut(body: Point, from: Point, gap: number): void {
  const distance = distanceBetween(from, body);
  if (distance >= gap) return;
  if (distance === 0) {
    body.x += gap;
    return;
  }
  body.x = from.x + ((body.x - from.x) * gap) / distance;
  body.y = from.y + ((body.y - from.y) * gap) / distance;
}

/**
 * How far a point goes from `start` along a unit vector before it is within `gap` of `centre`: 0 if it already is,
 * and -1 if it never will be.
 */
export function travelUntilWithin(
  start: Point,
  dirX: number,
  dirY: number,
  centre: Point,
  gap: number,
): number {
  const dx = centre.x - start.x;
  const dy = centre.y - start.y;
  const outside = dx * dx + dy * dy - gap * gap;
  if (outside <= 0) return 0;
  const along = dx * dirX + dy * dirY;
  const squared = along * along - outside;
  return along <= 0 || squared < 0 ? -1 : along - Math.sqrt(squared);
}
