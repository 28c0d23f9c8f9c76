// Every key comes in here, and goes to the top layer or to one of its targets.
import { KEY_TEXT } from "../../content/text/keys";
import { isPhone } from "../kit/engine-versions";
import { currentLanguage, tr } from "../kit/preferences";
import type { Point } from "../kit/stage";
import { ui } from "../kit/ui";
import { actionsOf, CHOICES, keyName, nameOfKey } from "./bindings";
import type { KeyAction } from "./bindings";
import { drawFocus, dropFocus, focusOf, moveFocus } from "./focus";
import { forgetTaken, isRepeat, noteLayer, notePress, updateGuard } from "./guard";
import { hasFocus, topLayer } from "./layers";
import type { KeyHandlers, Layer } from "./layers";
import { canvasPoint } from "./pointer";
import { pressByKey, visibleTargets } from "./targets";

const DIRECTIONS: Partial<Record<KeyAction, Point>> = {
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** These choose nothing, so they are no part of a burst. */
const HARMLESS: readonly KeyAction[] = ["moveUp", "moveLeft", "moveDown", "moveRight", "back", "pause"];

let helpLanguage: string | undefined;

function firstIn<Value>(
  table: Partial<Record<KeyAction, Value>> | undefined,
  actions: KeyAction[],
): Value | undefined {
  for (const action of actions) if (table?.[action] !== undefined) return table[action];
  return undefined;
}

function handlerOf(
  { keys, onChoice, onKey }: Layer,
  key: KeyboardKey,
  actions: KeyAction[],
): KeyHandlers[KeyAction] {
  if (onKey !== undefined && key !== KeyboardKey.Mouse0 && !actions.includes("back"))
    return () => onKey(nameOfKey(key));
  const place = CHOICES.findIndex((choice) => actions.includes(choice));
  if (place >= 0 && onChoice !== undefined) return () => onChoice(place);
  return firstIn(keys, actions);
}

export function routeKeyDown(key: KeyboardKey): void {
  const layer = topLayer();
  if (layer === undefined) return;
  const actions = actionsOf(key);
  if (actions.length > 0 && !actions.some((action) => HARMLESS.includes(action))) notePress({ key });
  if (isRepeat({ key })) return;
  const handler = handlerOf(layer, key, actions);
  const direction = hasFocus(layer) ? firstIn(DIRECTIONS, actions) : undefined;
  if (handler === undefined && direction === undefined) {
    const target =
      (actions.includes("confirm") ? focusOf(layer) : undefined) ??
      visibleTargets(layer).find((each) => each.key !== undefined && actions.includes(each.key));
    if (target !== undefined) pressByKey(target, key);
    return;
  }
  // The left button is also a key, and the second half of a double click must not excuse itself.
  if (key !== KeyboardKey.Mouse0) forgetTaken();
  if (handler !== undefined) handler();
  else moveFocus(layer, direction!);
  noteLayer(topLayer());
}

export function routeKeyUp(key: KeyboardKey): void {
  firstIn(topLayer()?.keysUp, actionsOf(key))?.();
}

/** A click or a tap anywhere. Targets hear their own from the engine. */
export function routeTouch(screenPoint: Vector2): void {
  const layer = topLayer();
  if (layer === undefined) return;
  notePress({ spot: canvasPoint(screenPoint) });
  dropFocus(layer);
}

function drawKeyHelp(layer: Layer | undefined): void {
  const isShown = layer !== undefined && hasFocus(layer) && !isPhone();
  const help = ui("Notice").KeyHelp.show(isShown);
  if (!isShown || helpLanguage === currentLanguage()) return;
  helpLanguage = currentLanguage();
  help.text(tr(KEY_TEXT.help, { confirm: keyName("confirm") }));
}

/** At the end of each frame. */
export function updateInput(): void {
  const layer = topLayer();
  updateGuard(layer);
  drawFocus(layer);
  drawKeyHelp(layer);
}
