// Whether a press was meant for what it landed on. Every rule about stray input stands here.
import { isWaiting } from "../link/requests";
import type { Point } from "../kit/stage";
import type { Widget } from "../kit/widget";
import type { Layer } from "./layers";

/** A target takes no press until it has been there this long. */
const READING_SECONDS = 0.25;
/** A press this soon after another is part of the same double click or burst: half a second, and a frame or two. */
const REPEAT_SECONDS = 0.55;
/** Canvas units. */
const SAME_SPOT = 60;

/** A press at a spot, or of a key. */
export interface Press {
  spot?: Point;
  key?: KeyboardKey;
}

interface Taken extends Press {
  widget: Widget;
  /** Unset until the next frame, which may come late: what the press opened may be slow to build. */
  repeatsUntil?: number;
  /** Each repeat starts the wait again, so no amount of hammering gets through. */
  mustStop: boolean;
}

let last: Taken | undefined;
let lastLayer: Layer | undefined;
/** When a menu was last uncovered, or changed by the server. */
let changedAt = 0;
/** Until when presses are taken for the tail of the play that a menu has interrupted. */
let burstUntil = 0;

export function now(): number {
  return _UtilLogic.ElapsedSeconds;
}

export function isSameSpot(one: Point, other: Point): boolean {
  return (one.x - other.x) ** 2 + (one.y - other.y) ** 2 < SAME_SPOT ** 2;
}

/** Whether it repeats the last press that a target took: by the same key, at the same spot or on the same widget. */
export function isRepeat({ spot, key }: Press, widget?: Widget): boolean {
  if (last === undefined || now() >= (last.repeatsUntil ?? Infinity)) return false;
  if (spot === undefined || last.spot === undefined) return key !== undefined && key === last.key;
  return widget === last.widget || isSameSpot(spot, last.spot);
}

/** Whether the player can have read it, and has stopped playing. */
export function isReady(widget: Widget, layer: Layer): boolean {
  if (now() < widget.appearedAt() + READING_SECONDS) return false;
  return (
    layer.kind !== "menu" || (!isWaiting() && now() >= Math.max(changedAt + READING_SECONDS, burstUntil))
  );
}

export function noteTaken({ spot, key }: Press, widget: Widget, mustStop: boolean): void {
  last = { spot, key, widget, mustStop };
}

/** The player has done something else, so their next press repeats nothing. */
export function forgetTaken(): void {
  last = undefined;
}

/** Hears every press that could choose something, whether or not it lands on a target. */
export function notePress(press: Press): void {
  if (now() < burstUntil) burstUntil = now() + REPEAT_SECONDS;
  if (last?.mustStop === true && isRepeat(press)) last.repeatsUntil = undefined;
}

/** After anything that may have opened or closed a layer. */
export function noteLayer(layer: Layer | undefined): void {
  if (layer === lastLayer) return;
  changedAt = now();
  if (lastLayer !== undefined && lastLayer.kind !== "menu") burstUntil = now() + REPEAT_SECONDS;
  lastLayer = layer;
}

/** At the end of each frame. */
export function updateGuard(layer: Layer | undefined): void {
  if (last !== undefined) last.repeatsUntil ??= now() + REPEAT_SECONDS;
  if (isWaiting()) changedAt = now();
  noteLayer(layer);
}
