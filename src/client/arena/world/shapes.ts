// Flat areas, drawn to the measures that the simulation tests. They are polygons, so no picture's margin or pivot can
// make one lie.
import type { Directed } from "../../../arena/actors";
import type { Point } from "../../../arena/cues";
import { ART } from "../../../content/art";
import type { Art } from "../../../content/art";
import { fitOf } from "../../kit/picture-fit";
import type { Outline } from "../../kit/polygon";
import type { SpriteLayer } from "../../kit/sprite-layer";
import { degreesOf } from "./view";

export interface Ink {
  layer: SpriteLayer;
  color: string;
  alpha: number;
}

const FULL_CIRCLE = 360;
/** A chord this long falls short of its arc by a thousandth of the radius. */
const DEGREES_PER_CHORD = 5;

/** One unit long and one wide, from its start. */
const LANE: Outline = [
  { x: 0, y: -0.5 },
  { x: 1, y: -0.5 },
  { x: 1, y: 0.5 },
  { x: 0, y: 0.5 },
];

/** A picture that lies on the sectors of one angle. */
interface Grain {
  art: Art;
  /** Its size, and its centre's distance from the tip, in radii. */
  length: number;
  breadth: number;
  centre: number;
  /** Degrees by which it points away from the right. */
  turn: number;
}

const GRAINS: Record<number, Grain | undefined> = {
  180: { art: ART.halfDisc, length: 1, breadth: 2, centre: 0.5, turn: 180 },
  90: { art: ART.staffArc, length: 2, breadth: 2, centre: 0, turn: 0 },
  60: { art: ART.breathCone, length: 1, breadth: 1, centre: 0.5, turn: 0 },
};

const sectors = new LuaMap<number, Outline>();

/** Of radius 1, pointing right. */
function sectorOf(degrees: number): Outline {
  const known = sectors.get(degrees);
  if (known !== undefined) return known;
  const chords = Math.ceil(degrees / DEGREES_PER_CHORD);
  const outline: Outline = degrees < FULL_CIRCLE ? [{ x: 0, y: 0 }] : [];
  for (let i = degrees < FULL_CIRCLE ? 0 : 1; i <= chords; i++) {
    const angle = math.rad(degrees * (i / chords - 0.5));
    outline.push({ x: Math.cos(angle), y: Math.sin(angle) });
  }
  sectors.set(degrees, outline);
  return outline;
}

/** A picture, such as a rim. For an area, use `drawDisc`. */
export function drawRound(ink: Ink, art: Art, x: number, y: number, radius: number): void {
  ink.layer
    .next()
    .draw(art, x, y, 2 * radius, 2 * radius)
    .rotate(0)
    .tint(ink.color, ink.alpha);
}

export function drawDisc({ layer, color, alpha }: Ink, x: number, y: number, radius: number): void {
  layer.polygon(sectorOf(FULL_CIRCLE)).place(x, y, radius, radius, 0).tint(color, alpha);
}

export function drawLane(
  { layer, color, alpha }: Ink,
  start: Point & Directed,
  length: number,
  width: number,
): void {
  layer
    .polygon(LANE)
    .place(start.x, start.y, length, width, degreesOf(start.dirX, start.dirY))
    .tint(color, alpha);
}

export function drawSector(
  { layer, color, alpha }: Ink,
  tip: Point & Directed,
  radius: number,
  degrees: number,
): void {
  const { x, y, dirX, dirY } = tip;
  const heading = degreesOf(dirX, dirY);
  const grain = GRAINS[degrees];
  const hasGrain = grain !== undefined && fitOf(grain.art).shapes === undefined;
  // The area and its grain together are as strong as the area alone.
  const share = hasGrain ? 1 - Math.sqrt(1 - alpha) : alpha;
  layer
    .polygon(sectorOf(Math.min(degrees, FULL_CIRCLE)))
    .place(x, y, radius, radius, heading)
    .tint(color, share);
  if (!hasGrain) return;
  const { art, length, breadth, centre, turn } = grain;
  layer
    .next()
    .draw(art, x + dirX * centre * radius, y + dirY * centre * radius, length * radius, breadth * radius)
    .rotate(heading + turn)
    .tint(color, share);
}
