import type { Point } from "./stage";

/** A stretched entity that is always on. No API gives the safe area, but anchors follow it. */
const RULER_PATH = "/ui/GravehandNotice/SafeArea";

let ruler: UITransformComponent | undefined;

/** The bottom left corner that anchors refer to. On a notched phone the screen reaches beyond it. */
export function safeCorner(): Point {
  ruler ??= _EntityService.GetEntityByPath(RULER_PATH)!.UITransformComponent;
  const { x, y } = ruler.RectSize;
  return { x: -x / 2, y: -y / 2 };
}
