// What differs between the engine versions that the game supports, from 26.1 on.

/** Absent up to 26.7. */
declare const _ApplicationService: (Service & { IsMobilePlatform(): boolean }) | undefined;

const FRONT = 1000000;

let isMobile: boolean | undefined;
let canSetSiblingIndex = true;

export function isPhone(): boolean {
  isMobile ??=
    _ApplicationService !== undefined
      ? _ApplicationService.IsMobilePlatform()
      : Environment.IsMobilePlatform();
  return isMobile;
}

/** Draws a UI entity over its siblings. Before 26.3 the only way is to attach it again, as the last child. */
export function bringToFront(entity: Entity): void {
  if (canSetSiblingIndex) {
    try {
      _UILogic.SetSiblingIndex(entity.UITransformComponent, FRONT);
      return;
    } catch {
      canSetSiblingIndex = false;
    }
  }
  const parent = entity.Parent;
  entity.AttachTo(parent.Parent);
  entity.AttachTo(parent);
}
