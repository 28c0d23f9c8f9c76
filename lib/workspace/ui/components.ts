/** Turns the options of a layout node into the components of its entity. */
import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../../refusal";
import { float, type JsonObject } from "../json/write";
import { color } from "../values";
import type { Label, Picture, Spot, UiNode } from "./layout";
import { componentType, SCHEMAS, TEXT_BACKDROP, type ComponentName, type Schema } from "./schema";

/** A component and the fields that are set on it. */
export type Part = [name: ComponentName, fields: JsonObject];

// Each list is in the order of the engine's enum.
const FILL_METHODS = ["horizontal", "vertical", "radial90", "radial180", "radial360"];
const OVERFLOWS = ["spill", "cut", "ellipsis"];
// prettier-ignore
const ALIGNMENTS: Spot[] = [
  "topLeft", "top", "topRight",
  "left", "center", "right",
  "bottomLeft", "bottom", "bottomRight",
];
const IMAGE_TYPES = { simple: 0, sliced: 1, filled: 3 };

function pictureFields({
  ruid,
  color: tint = [1, 1, 1],
  draw = "sliced",
  keepsProportions,
}: Picture): JsonObject {
  if (!/^[0-9a-f]{32}$/.test(ruid)) {
    throw new Refusal(`"${ruid}" is not a RUID. Copy its 32 hexadecimal digits from Maker.`);
  }
  const image = { ImageRUID: { DataId: ruid }, Color: color(tint), PreserveSprite: keepsProportions ? 1 : 0 };
  if (typeof draw === "string") return { ...image, Type: IMAGE_TYPES[draw] };
  return {
    ...image,
    FillAmount: float(draw.amount ?? 1),
    FillClockWise: draw.clockwise,
    FillMethod: FILL_METHODS.indexOf(draw.method),
    FillOrigin: draw.origin,
    Type: IMAGE_TYPES.filled,
  };
}

function labelFields(label: Label): JsonObject {
  return {
    Alignment: ALIGNMENTS.indexOf(label.align ?? "center"),
    Bold: label.bold,
    FontColor: color(label.color ?? [1, 1, 1]),
    FontSize: Math.round(label.fontSize ?? 24),
    IsRichText: label.rich,
    OutlineColor: label.outline === undefined ? undefined : color(label.outline),
    OutlineWidth: float(label.outlineWidth ?? 1),
    Overflow: OVERFLOWS.indexOf(label.overflow ?? "spill"),
    Text: label.text ?? "",
    UseOutLine: label.outline !== undefined,
  };
}

/** Every component of a node but its transform. */
export function partsOf(node: UiNode, stockSchema: boolean): Part[] {
  const parts: Part[] = [];
  if (node.kind !== "empty") {
    const backdrop = stockSchema ? { Color: TEXT_BACKDROP } : {};
    const RaycastTarget = node.picture?.raycast ?? (node.kind === "button" || node.touch === true);
    parts.push([
      "SpriteGUIRenderer",
      { ...(node.picture ? pictureFields(node.picture) : backdrop), RaycastTarget },
    ]);
  }
  if (node.kind === "button") parts.push(["Button", {}]);
  if (node.label) parts.push(["Text", labelFields(node.label)]);
  if (node.avatar) parts.push(["CostumeManager", {}], ["AvatarGUIRenderer", {}]);
  if (node.alpha !== undefined) parts.push(["CanvasGroup", { GroupAlpha: float(node.alpha) }]);
  if (node.touch) parts.push(["UITouchReceive", {}]);
  return parts;
}

export function writeComponent([name, fields]: Part, stockSchema: boolean): JsonObject {
  const { defaults, optional = [], essential }: Schema = SCHEMAS[name];
  const alwaysWritten = (key: string): boolean =>
    essential && !stockSchema ? essential.includes(key) : !optional.includes(key);
  const written = Object.entries(defaults).flatMap(([key, fallback]) => {
    const value = fields[key] ?? fallback;
    return alwaysWritten(key) || !isDeepStrictEqual(value, fallback) ? [[key, value]] : [];
  });
  return { "@type": componentType(name), ...Object.fromEntries(written), Enable: true };
}
