import type { Fields } from "../core/lua";
import type { SceneNode } from "./format";
import { toJson } from "./json";

type ColorField = "color" | "fontColor" | "outlineColor";

/** What the page was last told about one entity. Its other keys are fields of SceneNode. */
export interface Mirror extends Partial<SceneNode> {
  id: number;
  /** The last frame in which the entity was enabled. */
  seenAt: number;
  parentPath?: string;
  colors: Partial<Record<ColorField, Fields>>;
}

/** The frame's patches, as pieces of JSON. A mirror's changes must be put one after another. */
let pieces: string[] = [];
let count = 0;
let open: Mirror | undefined;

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

/** Everything put since the last call, as a JSON list. */
export function takePatches(): string {
  const json = open ? `[${table.concat(pieces)}}]` : "[]";
  pieces = [];
  count = 0;
  open = undefined;
  return json;
}
