import type { Fields } from "../core/lua";
import type { SceneNode } from "./format";
import { toJson } from "./json";

type ColorField = "color" | "fontColor" | "outlineColor";

/** The values of a world entity's components, looked up once and again whenever its components change. */
export interface WorldParts {
  count: number;
  last: object;
  transform?: Fields;
  sprite?: Fields;
  polygon?: Fields;
  avatar?: Fields;
}

/** What the page was last told about one entity. Its other keys are fields of SceneNode. */
export interface Mirror extends Partial<SceneNode> {
  id: number;
  /** The last frame in which the entity was enabled. */
  seenAt: number;
  parentPath?: string;
  /** The SpriteDrawMode member that `draw` came from. */
  drawMode?: object;
  /** Changes when a polygon's corners do. */
  cornerSum?: number;
  parts?: WorldParts;
  colors: Partial<Record<ColorField, Fields>>;
}

/** The frame's patches, as pieces of JSON. A mirror's changes must be put one after another. */
let pieces: string[] = [];
let count = 0;
let open: Mirror | undefined;
/** The frame's poses, packed: a horde moves every frame, and printing its numbers would cost more than its scripts. */
let poses: string[] = [];
let poseCount = 0;
const { pack } = string;

export function put<Field extends keyof SceneNode>(
  mirror: Mirror,
  field: Field,
  value: SceneNode[Field],
): void {
  if (mirror[field] === value) return;
  (mirror as Partial<SceneNode>)[field] = value;
  if (mirror !== open) {
    pieces[count++] = `${open ? "}," : ""}{"id":${mirror.id}`;
    open = mirror;
  }
  pieces[count++] = `,"${field as string}":${toJson(value)}`;
}

function byte(channel: number): number {
  return channel > 1 ? 255 : channel > 0 ? math.floor(channel * 255 + 0.5) : 0;
}

export function putColor(mirror: Mirror, field: ColorField, { r, g, b, a }: Fields): void {
  const last = mirror.colors[field];
  if (last && last.r === r && last.g === g && last.b === b && last.a === a) return;
  mirror.colors[field] = { r, g, b, a };
  put(mirror, field, (byte(r) << 24) | (byte(g) << 16) | (byte(b) << 8) | byte(a));
}

export function putPose(
  mirror: Mirror,
  x: number,
  y: number,
  z: number,
  rotation: number,
  scaleX: number,
  scaleY: number,
): void {
  const isStill = mirror.x === x && mirror.y === y && mirror.z === z;
  if (isStill && mirror.rotation === rotation && mirror.scaleX === scaleX && mirror.scaleY === scaleY) return;
  mirror.x = x;
  mirror.y = y;
  mirror.z = z;
  mirror.rotation = rotation;
  mirror.scaleX = scaleX;
  mirror.scaleY = scaleY;
  poses[poseCount++] = pack("<ddddddd", mirror.id, x, y, z, rotation, scaleX, scaleY);
}

/** Everything put since the last call: the patches as a JSON list, and the packed poses. */
export function takeChanges(): { patches: string; poses: string } {
  const changes = { patches: open ? `[${table.concat(pieces)}}]` : "[]", poses: table.concat(poses) };
  pieces = [];
  poses = [];
  count = 0;
  poseCount = 0;
  open = undefined;
  return changes;
}
