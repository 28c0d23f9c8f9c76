/**
 * The layout language: a screen as plain data, which `gravehand ui` turns into a Maker `.ui` file.
 * The canvas is 1920 x 1080, y points up, and a later sibling draws over an earlier one.
 *
 *   group("Hud", { order: 5 }, [
 *     sprite("Bar", { anchor: "top", at: [0, -60], size: [400, 40], ruid, color: "#331111" }, [
 *       text("Label", { anchor: "stretch", text: "HP", fontSize: 24, color: "#ffffff" }),
 *     ]),
 *   ]);
 */
import type { Paint, Pair } from "../values";

export type { Paint, Pair };

/** One of the nine points of a rectangle. */
export type Spot =
  "topLeft" | "top" | "topRight" | "left" | "center" | "right" | "bottomLeft" | "bottom" | "bottomRight";

/** Anchors that follow the parent's width (top, middle, bottom), its height (left, center, right) or both. */
export type Stretch =
  | "stretchTop"
  | "stretchMiddle"
  | "stretchBottom"
  | "stretchLeft"
  | "stretchCenter"
  | "stretchRight"
  | "stretch";

export interface Placement {
  /** Where on the parent the node hangs. Default: center. */
  anchor?: Spot | Stretch;
  /** The node's own point that `at` places and `rotation` turns about. Default: center, whatever the anchor. */
  pivot?: Spot | Pair;
  /** From the anchor to the pivot, in pixels. */
  at?: Pair;
  /** Default: 100 x 100. A stretched axis takes the parent's size instead, less `inset` on each side. */
  size?: Pair;
  inset?: number | Pair;
  /** Degrees, counter-clockwise. */
  rotation?: number;
  /** A disabled node hides its children too. Default: true. */
  enabled?: boolean;
  /** Adds a UITouchReceiveComponent, and makes the node's sprite take the pointer. */
  touch?: boolean;
  /** Adds a CanvasGroupComponent, which fades the node together with its children. */
  alpha?: number;
  /** For an `empty`: it draws an avatar, once a script has set its CostumeManagerComponent's user. */
  avatar?: boolean;
}

export interface Fill {
  method: "horizontal" | "vertical" | "radial90" | "radial180" | "radial360";
  /** 0 to 1. Default: 1. */
  amount?: number;
  /** The engine's FillOrigin: 0 to 1 for a straight fill, 0 to 3 for a radial one. */
  origin?: number;
  /** Default: true. */
  clockwise?: boolean;
}

export interface Picture {
  ruid: string;
  /** Default: white. */
  color?: Paint;
  /** Default: sliced (nine-slice), as in Maker. */
  draw?: "simple" | "sliced" | Fill;
  /** Fits the picture inside the rectangle, where the default is to stretch it. */
  keepsProportions?: boolean;
  /** Takes the pointer and shields what is behind. Default: only on a button or with `touch`. */
  raycast?: boolean;
}

export interface Label {
  /** Default: empty. */
  text?: string;
  /** Default: 24. */
  fontSize?: number;
  /** Default: white. */
  color?: Paint;
  /** Default: center. */
  align?: Spot;
  bold?: boolean;
  outline?: Paint;
  /** Default: 1. */
  outlineWidth?: number;
  /** What happens to lines that do not fit the height. Default: spill. */
  overflow?: "spill" | "cut" | "ellipsis";
  /** Reads `<color=...>` tags. Default: true, as in Maker. Turn it off for text that a player wrote. */
  rich?: boolean;
}

export interface UiNode extends Placement {
  kind: "empty" | "sprite" | "text" | "button";
  /** Unique among its siblings. Scripts find a node by the path of its names. */
  name: string;
  picture?: Picture;
  label?: Label;
  children: readonly UiNode[];
}

export interface GroupOptions {
  /** A higher group draws on top. The stock groups use 0, 2 and 3. */
  order: number;
  /** Whether the group starts enabled. Default: false. */
  show?: boolean;
  /** Writes every field that Maker's stock entities have, not only those that differ from the defaults. */
  stockSchema?: boolean;
}

export interface UiGroup extends GroupOptions {
  /** The file is `ui/<name>.ui` and the root entity `/ui/<name>`. */
  name: string;
  children: readonly UiNode[];
}

type Children = readonly UiNode[];

export function group(name: string, options: GroupOptions, children: Children): UiGroup {
  return { name, ...options, children };
}

export function empty(name: string, placement: Placement = {}, children: Children = []): UiNode {
  return { kind: "empty", name, ...placement, children };
}

export function sprite(name: string, options: Placement & Picture, children: Children = []): UiNode {
  const { ruid, color, draw, keepsProportions, raycast, ...placement } = options;
  return {
    kind: "sprite",
    name,
    ...placement,
    picture: { ruid, color, draw, keepsProportions, raycast },
    children,
  };
}

export function text(name: string, options: Placement & Label, children: Children = []): UiNode {
  const { text, fontSize, color, align, bold, outline, outlineWidth, overflow, rich, ...placement } = options;
  const label = { text, fontSize, color, align, bold, outline, outlineWidth, overflow, rich };
  return { kind: "text", name, ...placement, label, children };
}

/** A sprite that raises ButtonClickEvent. Its label is a TextComponent on the same entity, as on stock buttons. */
export function button(
  name: string,
  options: Placement & Picture & { label?: Label },
  children: Children = [],
): UiNode {
  return { ...sprite(name, options, children), kind: "button" };
}
