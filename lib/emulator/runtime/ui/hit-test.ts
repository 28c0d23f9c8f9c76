import type { Client } from "../client";
import type { Entity } from "../entities/entity";
import { toLocal } from "../entities/placement";
import type { Vector2 } from "../values/vectors";
import { canvasRect, enabledValues, isActive, placeIn, type Rect, uiGroups } from "./layout";
import { screenToCanvas } from "./screen";

function contains(rect: Rect, point: Vector2): boolean {
  const across = point.x / rect.width + rect.pivotX;
  const up = point.y / rect.height + rect.pivotY;
  return across >= 0 && across <= 1 && up >= 0 && up <= 1;
}

export function isTarget(entity: Entity): boolean {
  return enabledValues(entity, "SpriteGUIRendererComponent")?.RaycastTarget === true;
}

function letsPointerIn(entity: Entity): boolean {
  return isActive(entity) && enabledValues(entity, "CanvasGroupComponent")?.BlocksRaycasts !== false;
}

/** Most of a screen is decoration, and asking this costs far less than laying it out. */
function holdsTarget(entity: Entity): boolean {
  if (!entity.values.Enable) return false;
  if (isTarget(entity)) return true;
  for (const child of entity.children()) if (holdsTarget(child)) return true;
  return false;
}

function topmost(entities: Entity[], parent: Rect, point: Vector2): Entity | undefined {
  for (const index of $range(entities.length - 1, 0, -1)) {
    const entity = entities[index];
    if (!holdsTarget(entity) || !letsPointerIn(entity)) continue;
    const rect = placeIn(entity, parent);
    const inner = toLocal(rect, point);
    const isInside = contains(rect, inner);
    if (!isInside && enabledValues(entity, "MaskComponent")) continue;
    const child = topmost(entity.children(), rect, inner);
    if (child) return child;
    if (isInside && isTarget(entity)) return entity;
  }
}

/** The entity that takes the pointer at a screen point. Being invisible or transparent does not stop it. */
export function hitTest(client: Client, point: Vector2): Entity | undefined {
  return topmost(uiGroups(client), canvasRect(client.screen), screenToCanvas(client.screen, point));
}

/** Whether its button works: no canvas group above it has turned interaction off. */
export function isInteractable(entity: Entity | undefined): boolean {
  if (!entity) return true;
  return (
    enabledValues(entity, "CanvasGroupComponent")?.Interactable !== false && isInteractable(entity.parent)
  );
}
