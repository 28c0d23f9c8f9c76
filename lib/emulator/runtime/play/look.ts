import type { Client } from "../client";
import { fail } from "../core/lua";
import type { Entity } from "../entities/entity";
import { descend } from "../entities/registry";
import { shownText } from "../text/translations";
import { hitTest, isTarget } from "../ui/hit-test";
import { enabledValues, isActive, pointOf } from "../ui/layout";
import { canvasToScreen } from "../ui/screen";
import { hexOf } from "../values/color";
import type { Vector2 } from "../values/vectors";

/** What a player sees of one UI entity. */
export interface Look {
  path: string;
  /** Enabled, visible and not faded out, here and all the way up. */
  shown: boolean;
  text?: string;
  /** The texts shown on it and below it, in drawing order. */
  texts: string[];
  image?: string;
  /** The sprite's tint and the text's colour, as `#rrggbb`. */
  color?: string;
  textColor?: string;
  /** The product of the canvas groups' alphas. */
  alpha: number;
  fill?: number;
  /** Its bounds on the canvas, whose origin is the centre. `x` and `y` are the middle. */
  rect: Record<"left" | "right" | "bottom" | "top" | "x" | "y" | "width" | "height", number>;
  /** The names of the children that are shown. */
  children: string[];
}

/** Where to try a pointer, as fractions of a rectangle: the middle first, as a card may be half covered. */
const TRIES = [0.5, 0.3, 0.7, 0.1, 0.9, 0.03, 0.97];
/** A screen has 256 levels of alpha. */
const FAINTEST = 1 / 512;
const CORNERS = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
];

function alphaOf(entity: Entity | undefined): number {
  return entity
    ? (enabledValues(entity, "CanvasGroupComponent")?.GroupAlpha ?? 1) * alphaOf(entity.parent)
    : 1;
}

function isDrawn(entity: Entity): boolean {
  return (
    isActive(entity) &&
    entity.values.Visible &&
    (enabledValues(entity, "CanvasGroupComponent")?.GroupAlpha ?? 1) >= FAINTEST
  );
}

export function isShown(entity: Entity | undefined): boolean {
  return !entity || (isDrawn(entity) && isShown(entity.parent));
}

function matchesBelow(entity: Entity, names: string[], onlyActive: boolean, found: Entity[]): Entity[] {
  const match = descend(entity, names);
  if (match && (!onlyActive || isShown(match))) found.push(match);
  for (const child of entity.children())
    if (!onlyActive || isActive(child)) matchesBelow(child, names, onlyActive, found);
  return found;
}

/** By its whole path, or by the end of one, such as `CardHand/Card1`. Of several, the one that is shown. */
export function findUi(client: Client, path: string): Entity {
  const names = path.split("/");
  const exact = path.startsWith("/") ? client.entities.byPath(path) : descend(client.uiRoot, names);
  if (exact) return exact;
  const shown = matchesBelow(client.uiRoot, names, true, []);
  const matches = shown.length > 0 ? shown : matchesBelow(client.uiRoot, names, false, []);
  if (matches.length > 1)
    fail(`${path} could be ${matches[0].path()} or ${matches[1].path()}. Give more of the path.`);
  return matches[0] ?? fail(`There is no UI entity at ${path}.`);
}

function textOf(entity: Entity): string | undefined {
  const label = enabledValues(entity, "TextComponent") ?? enabledValues(entity, "TextGUIRendererComponent");
  return label && shownText(label);
}

export function textsOn(entity: Entity, texts: string[] = []): string[] {
  if (!isDrawn(entity)) return texts;
  const text = textOf(entity);
  if (text !== undefined && text !== "") texts.push(text);
  for (const child of entity.children()) textsOn(child, texts);
  return texts;
}

function boundsOf(entity: Entity): Look["rect"] {
  const corners = CORNERS.map(([across, up]) => pointOf(entity, across, up));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    left,
    right,
    bottom,
    top,
    x: (left + right) / 2,
    y: (bottom + top) / 2,
    width: right - left,
    height: top - bottom,
  };
}

export function look(entity: Entity): Look {
  const sprite = enabledValues(entity, "SpriteGUIRendererComponent");
  const label = enabledValues(entity, "TextComponent");
  const shown = isShown(entity);
  return {
    path: entity.path(),
    shown,
    text: textOf(entity),
    texts: shown ? textsOn(entity) : [],
    image: sprite?.ImageRUID.DataId,
    color: sprite && hexOf(sprite.Color),
    textColor: label && hexOf(label.FontColor),
    alpha: alphaOf(entity),
    fill: sprite?.FillAmount,
    rect: boundsOf(entity),
    children: entity.children().flatMap((child) => (shown && isDrawn(child) ? [child.name] : [])),
  };
}

export function middleOf(entity: Entity): Vector2 {
  return canvasToScreen(entity.space.screen, pointOf(entity, 0.5, 0.5));
}

/** A point on the screen where the entity itself takes the pointer. */
export function reachablePoint(entity: Entity): Vector2 | undefined {
  if (!isTarget(entity)) return undefined;
  const client = entity.space as Client;
  const { width, height } = client.screen;
  for (const up of TRIES) {
    for (const across of TRIES) {
      const point = canvasToScreen(client.screen, pointOf(entity, across, up));
      const isOnScreen = point.x >= 0 && point.x <= width && point.y >= 0 && point.y <= height;
      if (isOnScreen && hitTest(client, point) === entity) return point;
    }
  }
}

export function requireReachable(entity: Entity): Vector2 {
  if (!isShown(entity)) fail(`${entity.path()} is not shown.`);
  const point = reachablePoint(entity);
  if (point) return point;
  const blocker = hitTest(entity.space as Client, middleOf(entity));
  const reason =
    blocker === entity ? "it is off the screen" : `${blocker?.path() ?? "nothing"} takes the pointer there`;
  fail(`${entity.path()} cannot be reached: ${reason}.`);
}
