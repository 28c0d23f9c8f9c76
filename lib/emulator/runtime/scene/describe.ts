// Puts an entity's place, and the look of whichever renderers it has, into its mirror.
import type { Fields } from "../core/lua";
import type { Entity } from "../entities/entity";
import { type Placement, toParent } from "../entities/placement";
import { enabledValues, type Rect } from "../ui/layout";
import { PIXELS_PER_UNIT, putLegacyText, putText, putUiSprite, putWorldSprite } from "./looks";
import { type Mirror, put } from "./mirror";

/** An avatar has no RUID of its own. The page draws this name as a labelled box. */
const AVATAR = "avatar";
const AVATAR_ORDER = 4;

export interface Depth extends Placement {
  z: number;
}

export function placeInWorld({ Position, Scale, ZRotation }: Fields, outer: Depth): Depth {
  const { x, y } = toParent(outer, Position);
  const angle = outer.angle + ZRotation;
  return {
    x,
    y,
    z: outer.z + Position.z,
    scaleX: outer.scaleX * Scale.x,
    scaleY: outer.scaleY * Scale.y,
    angle,
  };
}

function putPose(mirror: Mirror, { angle, scaleX, scaleY }: Placement): void {
  if (mirror.rotation !== angle) put(mirror, "rotation", angle);
  if (mirror.scaleX !== scaleX) put(mirror, "scaleX", scaleX);
  if (mirror.scaleY !== scaleY) put(mirror, "scaleY", scaleY);
}

export function putWorldPlacement(mirror: Mirror, placement: Depth): void {
  put(mirror, "x", placement.x * PIXELS_PER_UNIT);
  put(mirror, "y", placement.y * PIXELS_PER_UNIT);
  put(mirror, "z", placement.z * PIXELS_PER_UNIT);
  putPose(mirror, placement);
}

export function putRect(mirror: Mirror, rect: Rect): void {
  put(mirror, "x", rect.x);
  put(mirror, "y", rect.y);
  put(mirror, "width", rect.width);
  put(mirror, "height", rect.height);
  put(mirror, "pivotX", rect.pivotX);
  put(mirror, "pivotY", rect.pivotY);
  putPose(mirror, rect);
}

export function putUiLook(mirror: Mirror, entity: Entity): void {
  put(mirror, "alpha", enabledValues(entity, "CanvasGroupComponent")?.GroupAlpha ?? 1);
  put(mirror, "masks", enabledValues(entity, "MaskComponent") !== undefined);
  putUiSprite(mirror, enabledValues(entity, "SpriteGUIRendererComponent"));
  const legacyLabel = enabledValues(entity, "TextComponent");
  if (legacyLabel) return putLegacyText(mirror, legacyLabel);
  const label = enabledValues(entity, "TextGUIRendererComponent");
  if (label) putText(mirror, label);
  else put(mirror, "text", "");
}

function putSorting(mirror: Mirror, { SortingLayer, OrderInLayer }: Fields): void {
  if (mirror.layer !== SortingLayer) put(mirror, "layer", SortingLayer);
  if (mirror.order !== OrderInLayer) put(mirror, "order", OrderInLayer);
}

export function putWorldLook(mirror: Mirror, entity: Entity): void {
  const sprite = enabledValues(entity, "SpriteRendererComponent");
  if (sprite) {
    putSorting(mirror, sprite);
    return putWorldSprite(mirror, sprite);
  }
  const isAvatar = enabledValues(entity, "AvatarRendererComponent") !== undefined;
  put(mirror, "draw", isAvatar ? "simple" : "none");
  if (!isAvatar) return;
  put(mirror, "ruid", AVATAR);
  put(mirror, "order", AVATAR_ORDER);
}
