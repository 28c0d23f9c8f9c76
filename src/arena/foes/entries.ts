// Where enemies come in: on the box around the screen, and inside the walls.
import type { ArenaFoeId } from "../../content/arena/foes";
import { FIELD } from "../../content/arena/rules";
import { nextFraction, type Random } from "../../core/random";
import type { Point } from "../cues";
import type { Arena } from "../state";
import { cosine, sine } from "../world/heading";
import { roomFor, spawnFoe } from "./spawn";

/** The members of a band stand in a square of this side, outside the entry box. */
export const BAND_SPREAD = 2;

/** `offset` from the hero along one axis, or as far the other way if a wall is in between. */
export function withinWalls(arena: Arena, hero: number, offset: number): number {
  return Math.abs(hero + offset) <= arena.field.halfSize - BAND_SPREAD ? hero + offset : hero - offset;
}

/** Where a line from the hero along a vector meets the box. */
export function entryTowards(arena: Arena, x: number, y: number): Point {
  const { halfWidth, halfHeight } = FIELD.entry;
  const toBox = 1 / Math.max(Math.abs(x), Math.abs(y));
  return {
    x: withinWalls(arena, arena.hero.x, halfWidth * toBox * x),
    y: withinWalls(arena, arena.hero.y, halfHeight * toBox * y),
  };
}

export function entryPoint(arena: Arena, random: Random): Point {
  const { halfWidth, halfHeight } = FIELD.entry;
  const side = nextFraction(random) < 0.5 ? -1 : 1;
  const along = 2 * nextFraction(random) - 1;
  const isAboveOrBelow = nextFraction(random) * (halfWidth + halfHeight) < halfWidth;
  return isAboveOrBelow ? entryTowards(arena, along, side) : entryTowards(arena, side, along);
}

export function sendBand(arena: Arena, id: ArenaFoeId, wanted: number, at: Point, random: Random): void {
  const spreadX = at.x < arena.hero.x ? -BAND_SPREAD : BAND_SPREAD;
  const spreadY = at.y < arena.hero.y ? -BAND_SPREAD : BAND_SPREAD;
  const count = roomFor(arena, wanted);
  for (let i = 0; i < count; i++)
    spawnFoe(arena, id, at.x + nextFraction(random) * spreadX, at.y + nextFraction(random) * spreadY);
}

export function sendRing(arena: Arena, id: ArenaFoeId, wanted: number, random: Random): void {
  const count = roomFor(arena, wanted);
  const turn = nextFraction(random);
  for (let i = 0; i < count; i++) {
    const degrees = (360 * (i + turn)) / count;
    const { x, y } = entryTowards(arena, cosine(degrees), sine(degrees));
    spawnFoe(arena, id, x, y);
  }
}
