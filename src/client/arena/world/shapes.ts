// Flat areas, drawn to the measures that the simulation tests.
import type { Directed } from "../../../arena/actors";
import type { Point } from "../../../arena/cues";
import { ART } from "../../../content/art";
import type { Art } from "../../../content/art";
import type { SpriteLayer } from "../../kit/sprite-layer";
import { degreesOf } from "./view";

export interface Ink {
  layer: SpriteLayer;
  color: string;
  alpha: number;
}

interface Slice {
  degrees: number;
  art: Art;
  /** The picture's size, and its centre's distance from the tip, in radii. */
  length: number;
  breadth: number;
  centre: number;
  /** Degrees by which the picture points away from the right. */
  turn: number;
}

const SLICES: Slice[] = [
  { degrees: 180, art: ART.halfDisc, length: 1, breadth: 2, centre: 0.5, turn: 180 },
  { degrees: 90, art: ART.staffArc, length: 2, breadth: 2, centre: 0, turn: 0 },
  { degrees: 60, art: ART.breathCone, length: 1, breadth: 1, centre: 0.5, turn: 0 },
];

function stamp(
  ink: Ink,
  art: Art,
  x: number,
  y: number,
  length: number,
  breadth: number,
  turn: number,
): void {
  ink.layer.next().draw(art, x, y, length, breadth).rotate(turn).tint(ink.color, ink.alpha);
}

export function drawRound(ink: Ink, art: Art, x: number, y: number, radius: number): void {
  stamp(ink, art, x, y, 2 * radius, 2 * radius, 0);
}

export function drawLane(ink: Ink, start: Point & Directed, length: number, width: number): void {
  const { x, y, dirX, dirY } = start;
  stamp(
    ink,
    ART.square,
    x + (dirX * length) / 2,
    y + (dirY * length) / 2,
    length,
    width,
    degreesOf(dirX, dirY),
  );
}

/** Fans out the widest slice that fits, so that both edges are true; a narrower sector squeezes the narrowest. */
export function drawSector(ink: Ink, tip: Point & Directed, radius: number, degrees: number): void {
  let slice = SLICES[0];
  for (let i = 1; i < SLICES.length && slice.degrees > degrees; i++) slice = SLICES[i];
  const count = Math.ceil(degrees / slice.degrees);
  const spread = Math.max(0, degrees - slice.degrees);
  const breadth = slice.breadth * radius * Math.min(1, degrees / slice.degrees);
  for (let i = 0; i < count; i++) {
    const heading = degreesOf(tip.dirX, tip.dirY) + (count > 1 ? spread * (i / (count - 1) - 0.5) : 0);
    const radians = (heading * Math.PI) / 180;
    const x = tip.x + Math.cos(radians) * slice.centre * radius;
    const y = tip.y + Math.sin(radians) * slice.centre * radius;
    stamp(ink, slice.art, x, y, slice.length * radius, breadth, heading + slice.turn);
  }
}
