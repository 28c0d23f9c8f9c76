// Whatever can be pressed: by a click, a tap, its own key, or Enter while it has the focus.
import { isPhone } from "../kit/engine-versions";
import { playSound } from "../sound/sounds";
import type { Handle, Widget } from "../kit/widget";
import { keyName } from "./bindings";
import type { KeyAction } from "./bindings";
import { isReady, isRepeat, isSameSpot, noteTaken, now } from "./guard";
import type { Press } from "./guard";
import { layerOf, topLayer } from "./layers";
import type { Layer } from "./layers";
import { cursor, track } from "./pointer";
import type { Pointer, Tracker } from "./pointer";

export interface TargetOptions {
  /** With no pointer, it came from the keyboard. */
  press: (pointer?: Pointer) => void;
  /** Shown on the widget's KeyCap, if its layout has one. */
  key?: KeyAction;
  /** The focus hovers too. */
  hover?: (isOver: boolean) => void;
  /** For what is pressed many times on purpose, such as Next. Steady clicking then gets through twice a second. */
  isRepeatable?: boolean;
  /** `grab` comes first, and then either `press`, or `move` and `drop`. */
  drag?: { grab: () => void; move: (pointer: Pointer) => void; drop: (pointer: Pointer) => void };
}

export interface Target extends TargetOptions {
  widget: Widget;
}

/** A pointer that went down on a target. */
interface Touch {
  start: Pointer;
  at: number;
  wasReady: boolean;
  wasRepeat: boolean;
  isDragging: boolean;
}

type KeyCap = Handle<{ Name: true }>;

const DRAG_DISTANCE = 28;
const CAP = { height: 30, padding: 18, perLetter: 12 };

const targets: Target[] = [];
const targetOf = new LuaMap<Widget, Target>();

export function visibleTargets(layer: Layer): Target[] {
  return targets.filter(({ widget }) => layerOf(widget) === layer && widget.isVisible());
}

function canTakePress(widget: Widget): boolean {
  const layer = topLayer();
  return layer !== undefined && layerOf(widget) === layer && isReady(widget, layer);
}

function take({ widget, press, isRepeatable }: Target, taken: Press, pointer?: Pointer): void {
  noteTaken(taken, widget, isRepeatable !== true && layerOf(widget)?.kind === "menu");
  if (widget.entity.ButtonComponent !== undefined) playSound("click");
  press(pointer);
}

export function pressByKey(target: Target, key: KeyboardKey): void {
  if (canTakePress(target.widget)) take(target, { key });
}

function beginTouch(widget: Widget, start: Pointer): Touch {
  const wasRepeat = isRepeat({ spot: start }, widget);
  return { start, at: now(), wasReady: canTakePress(widget), wasRepeat, isDragging: false };
}

/** A press that began in time counts only if its target has stayed as it was. */
function endTouch(target: Target, { start, at, wasReady, wasRepeat }: Touch): void {
  const { widget } = target;
  if (wasReady && !wasRepeat && widget.appearedAt() < at && canTakePress(widget))
    take(target, { spot: start }, start);
}

function listen(target: Target): void {
  const { widget, hover, drag } = target;
  const isButton = widget.entity.ButtonComponent !== undefined;
  let touch: Touch | undefined;
  track(widget, {
    hover,
    down: (pointer) => {
      if (touch?.isDragging === true && touch.start.id !== pointer.id) return;
      touch = beginTouch(widget, pointer);
      if (touch.wasReady) drag?.grab();
    },
    drag: (pointer) => {
      if (drag === undefined || touch?.start.id !== pointer.id || !touch.wasReady) return;
      touch.isDragging ||=
        Math.abs(pointer.x - touch.start.x) + Math.abs(pointer.y - touch.start.y) >= DRAG_DISTANCE;
      if (touch.isDragging) drag.move(pointer);
    },
    up: (pointer) => {
      const ended = touch;
      if (isButton || ended?.start.id !== pointer.id) return;
      touch = undefined;
      if (ended.isDragging) drag?.drop(pointer);
      else if (isSameSpot(pointer, ended.start)) endTouch(target, ended);
    },
  });
  if (!isButton) return;
  widget.entity.ConnectEvent(ButtonClickEvent, () => {
    // Should the engine not tell of a button's touch, the click is judged alone.
    const ended = touch ?? beginTouch(widget, cursor());
    touch = undefined;
    endTouch(target, ended);
  });
}

/** Only shows the key. A phone shows none. */
export function showKey(cap: KeyCap, action: KeyAction | undefined): void {
  const name = action === undefined || isPhone() ? "" : keyName(action);
  cap.show(name !== "").resize(CAP.padding + CAP.perLetter * name.length, CAP.height);
  cap.Name.text(name);
}

/** For a target whose key depends on what it shows. */
export function setKey(widget: Widget & { KeyCap?: KeyCap }, action: KeyAction | undefined): void {
  targetOf.get(widget)!.key = action;
  if (widget.KeyCap !== undefined) showKey(widget.KeyCap, action);
}

/** After the player has moved a key. */
export function redrawKeyCaps(): void {
  for (const { widget, key } of targets) setKey(widget, key);
}

export function addTarget(widget: Widget, options: TargetOptions): void {
  const target = { ...options, widget };
  targets.push(target);
  targetOf.set(widget, target);
  setKey(widget, options.key);
  listen(target);
}

/** The common target: a key and something to do. */
export function addButton(widget: Widget, key: KeyAction | undefined, press: () => void): void {
  addTarget(widget, { key, press: () => press() });
}

/** A button that acts as it goes down and again as it comes up. Its keys belong to its layer. */
export function addHeldButton(widget: Widget, { down, drag, up }: Tracker): void {
  let holder: number | undefined;
  track(widget, {
    down: (pointer) => {
      if (!canTakePress(widget) || isRepeat({ spot: pointer }, widget)) return;
      holder = pointer.id;
      down?.(pointer);
    },
    drag: (pointer) => pointer.id === holder && drag?.(pointer),
    up: (pointer) => {
      if (pointer.id !== holder) return;
      holder = undefined;
      noteTaken({ spot: pointer }, widget, false);
      up?.(pointer);
    },
  });
}
