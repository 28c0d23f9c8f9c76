import type { Foe } from "../actors";
import type { Point } from "../cues";
import type { Arena } from "../state";

/** How far pushes may have moved an enemy since it was sorted into its cell. */
const DRIFT = 0.6;

/**
 * Lists in `arena.near` the living enemies whose bodies reach into a circle, and returns how many there are.
 * The list holds until the next call.
 */
export function findFoesNear(arena: Arena, centre: Point, radius: number): number {
  const { crowd, crowded, near } = arena;
  if (crowd.count === 0) return 0;
  const { x, y } = centre;
  const { cellEnd, columns, scale, left, bottom } = crowd;
  const span = radius + DRIFT + arena.widestFoe;
  const firstColumn = Math.max(1, Math.floor((x - span - left) * scale));
  const lastColumn = Math.min(columns - 1, Math.floor((x + span - left) * scale));
  if (firstColumn > lastColumn) return 0;
  const firstRow = Math.max(1, Math.floor((y - span - bottom) * scale));
  const lastRow = Math.min(crowd.rows - 1, Math.floor((y + span - bottom) * scale));
  let found = 0;
  for (let row = firstRow; row <= lastRow; row++) {
    const last = cellEnd[row * columns + lastColumn];
    for (let place = cellEnd[row * columns + firstColumn - 1] + 1; place <= last; place++) {
      const foe = crowded[place];
      const dx = foe.x - x;
      const dy = foe.y - y;
      const gap = radius + foe.radius;
      if (dx * dx + dy * dy <= gap * gap && foe.active) {
        near[found] = foe;
        found += 1;
      }
    }
  }
  return found;
}

/** Of the enemies within `radius` of `centre` that can be seen, the one nearest the hero. */
export function foeNearestHero(arena: Arena, centre: Point, radius: number): Foe | undefined {
  const found = findFoesNear(arena, centre, radius);
  const { near, tick } = arena;
  const { x, y } = arena.hero;
  let nearest: Foe | undefined = undefined;
  let least = 0;
  for (let i = 0; i < found; i++) {
    const foe = near[i];
    const dx = foe.x - x;
    const dy = foe.y - y;
    const squared = dx * dx + dy * dy;
    if ((nearest === undefined || squared < least) && foe.fadedUntil <= tick) {
      nearest = foe;
      least = squared;
    }
  }
  return nearest;
}
