import type { Widget } from "../kit/widget";
import type { KeyAction } from "./bindings";

export type KeyHandlers = Partial<Record<KeyAction, () => void>>;

/** A screen, or something that covers one. Only the top layer takes input. */
export interface Layer {
  root: Widget;
  /**
   * A `menu` holds choices, which wait to be read. A `cardTable` and an `arena` are play, where speed is the player's
   * right. A `doorway` lies on the host's own screen, and leaves the arrow keys to the host.
   */
  kind: "menu" | "cardTable" | "arena" | "doorway";
  /** These act at once, and before any target with the same key: for play, and for stepping back. */
  keys?: KeyHandlers;
  keysUp?: KeyHandlers;
  /** Hears a number key's place, from 0, in the same way. */
  onChoice?: (place: number) => void;
  /** Hears every key but Esc, in place of all else. A key that the game never uses has no name. */
  onKey?: (name: string | undefined) => void;
}

export function hasFocus({ kind, onKey }: Layer): boolean {
  return onKey === undefined && (kind === "menu" || kind === "cardTable");
}

const layers: Layer[] = [];

/** Add a screen's layers from the bottom up. */
export function addLayer(layer: Layer): void {
  layers.push(layer);
}

export function topLayer(): Layer | undefined {
  return layers.findLast(({ root }) => root.isVisible());
}

export function layerOf(widget: Widget | undefined): Layer | undefined {
  if (widget === undefined) return undefined;
  return layers.find(({ root }) => root === widget) ?? layerOf(widget.parent);
}
