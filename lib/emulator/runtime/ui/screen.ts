import type { Vector2 } from "../values/vectors";

/** The pixels at each edge that a notch or a system bar takes. */
export type Insets = Partial<Record<"left" | "right" | "top" | "bottom", number>>;

/** In pixels. Points on it have their origin at the bottom left. */
export interface Screen {
  width: number;
  height: number;
  mobile: boolean;
  safeArea?: Insets;
}

/** The safe area, which is what anchors follow. Its size is in UI units, and `scale` is pixels per unit. */
export interface Canvas {
  width: number;
  height: number;
  scale: number;
  /** The UI's origin on the screen. */
  centre: Vector2;
}

export const REFERENCE_SCREEN: Screen = { width: 1920, height: 1080, mobile: false };
const NO_INSETS: Insets = {};

/** The reference canvas always fits the screen; another screen shape extends one axis. */
export function canvasOf({ width, height, safeArea = NO_INSETS }: Screen): Canvas {
  const { left = 0, right = 0, top = 0, bottom = 0 } = safeArea;
  const scale = math.min(width / REFERENCE_SCREEN.width, height / REFERENCE_SCREEN.height);
  return {
    width: (width - left - right) / scale,
    height: (height - top - bottom) / scale,
    scale,
    centre: { x: (width + left - right) / 2, y: (height + bottom - top) / 2 },
  };
}

export function screenToCanvas(screen: Screen, { x, y }: Vector2): Vector2 {
  const { scale, centre } = canvasOf(screen);
  return { x: (x - centre.x) / scale, y: (y - centre.y) / scale };
}

export function canvasToScreen(screen: Screen, { x, y }: Vector2): Vector2 {
  const { scale, centre } = canvasOf(screen);
  return { x: x * scale + centre.x, y: y * scale + centre.y };
}
