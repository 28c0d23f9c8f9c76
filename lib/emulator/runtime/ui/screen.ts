import type { Vector2 } from "../values/vectors";

/** In pixels. Points on it have their origin at the bottom left. */
export interface Screen {
  width: number;
  height: number;
  mobile: boolean;
}

/** In UI units, with the origin at the centre. `scale` is pixels per unit. */
export interface Canvas {
  width: number;
  height: number;
  scale: number;
}

export const REFERENCE_SCREEN: Screen = { width: 1920, height: 1080, mobile: false };

/** The reference canvas always fits; another screen shape extends one axis. */
export function canvasOf({ width, height }: Screen): Canvas {
  const scale = math.min(width / REFERENCE_SCREEN.width, height / REFERENCE_SCREEN.height);
  return { width: width / scale, height: height / scale, scale };
}

export function screenToCanvas(screen: Screen, { x, y }: Vector2): Vector2 {
  const { scale } = canvasOf(screen);
  return { x: (x - screen.width / 2) / scale, y: (y - screen.height / 2) / scale };
}

export function canvasToScreen(screen: Screen, { x, y }: Vector2): Vector2 {
  const { scale } = canvasOf(screen);
  return { x: x * scale + screen.width / 2, y: y * scale + screen.height / 2 };
}
