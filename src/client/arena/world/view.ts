import type { Moving } from "../../../arena/actors";

/** What is in sight in one frame. Places and sizes are world units. */
export interface View {
  /** The camera, which is on the hero. */
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
  canvasPerUnit: number;
  /** How far things are from their previous places to their present ones. */
  blend: number;
  /** Ticks, with the fraction. */
  now: number;
  /** The player allows flashing and blinking. */
  flashes: boolean;
}

/** Within one order, what stands lower on the screen is drawn in front. */
export const ORDER = {
  floor: 2,
  walls: 3,
  marks: 4,
  pickups: 5,
  figures: 6,
  /** Over the crowd, in which the player must always find these two. */
  boss: 7,
  hero: 8,
  shots: 9,
  effects: 10,
  gauges: 11,
};

export function isInSight(view: View, x: number, y: number, reach: number): boolean {
  const dx = x - view.x;
  const dy = y - view.y;
  const width = view.halfWidth + reach;
  const height = view.halfHeight + reach;
  return dx < width && dx > -width && dy < height && dy > -height;
}

export function shownX(thing: Moving, view: View): number {
  return thing.prevX + (thing.x - thing.prevX) * view.blend;
}

export function shownY(thing: Moving, view: View): number {
  return thing.prevY + (thing.y - thing.prevY) * view.blend;
}

/** Anticlockwise from the right. */
export function degreesOf(x: number, y: number): number {
  return (Math.atan2(y, x) * 180) / Math.PI;
}
