// Puts the look of whichever renderers an entity has into its mirror.
import type { Entity } from "../entities/entity";
import { enabledValues, type Rect } from "../ui/layout";
import { putLegacyText, putPolygon, putText, putUiSprite, putWorldSprite } from "./looks";
import { type Mirror, put, putPose, type WorldParts } from "./mirror";

/** An avatar has no RUID of its own. The page draws this name as a labelled box. */
const AVATAR = "avatar";
/** For one that names no order, as our stock player does. */
const AVATAR_ORDER = 4;

export function putRect(mirror: Mirror, rect: Rect): void {
  putPose(mirror, rect.x, rect.y, 0, rect.angle, rect.scaleX, rect.scaleY);
  put(mirror, "width", rect.width);
  put(mirror, "height", rect.height);
  put(mirror, "pivotX", rect.pivotX);
  put(mirror, "pivotY", rect.pivotY);
}

export function putUiLook(mirror: Mirror, entity: Entity): void {
  put(mirror, "alpha", enabledValues(entity, "CanvasGroupComponent")?.GroupAlpha ?? 1);
  put(mirror, "masks", enabledValues(entity, "MaskComponent") !== undefined);
  putUiSprite(mirror, enabledValues(entity, "SpriteGUIRendererComponent"));
  if (enabledValues(entity, "AvatarGUIRendererComponent")) {
    put(mirror, "draw", "simple");
    put(mirror, "ruid", AVATAR);
  }
  const legacyLabel = enabledValues(entity, "TextComponent");
  if (legacyLabel) return putLegacyText(mirror, legacyLabel);
  const label = enabledValues(entity, "TextGUIRendererComponent");
  if (label) putText(mirror, label);
  else put(mirror, "text", "");
}

/** A component is only ever added last, so the count and the last one tell whether the list has changed. */
export function worldPartsOf(mirror: Mirror, entity: Entity): WorldParts {
  const components = entity.components();
  const count = components.length;
  const last = components[count - 1];
  const { parts } = mirror;
  if (parts && parts.count === count && parts.last === last) return parts;
  mirror.parts = {
    count,
    last,
    transform: entity.component("TransformComponent")?.values,
    sprite: entity.component("SpriteRendererComponent")?.values,
    polygon: entity.component("PolygonRendererComponent")?.values,
    avatar: entity.component("AvatarRendererComponent")?.values,
  };
  return mirror.parts;
}

export function putWorldLook(mirror: Mirror, { sprite, polygon, avatar }: WorldParts): void {
  if (polygon && polygon.Enable) return putPolygon(mirror, polygon);
  if (sprite && sprite.Enable) return putWorldSprite(mirror, sprite);
  mirror.drawMode = undefined;
  put(mirror, "draw", avatar?.Enable ? "simple" : "none");
  if (!avatar) return;
  put(mirror, "ruid", AVATAR);
  put(mirror, "order", avatar.OrderInLayer === 0 ? AVATAR_ORDER : avatar.OrderInLayer);
}
