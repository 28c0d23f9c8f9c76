// What the page offers to tests and tools, as `window.preview`.
import type { LogEntry, Screen } from "../emulator/runtime/scene/format";

export const DESKTOP: Screen = { width: 1920, height: 1080, mobile: false };
/** 19.5 to 9, with the notch of Nexon's example. The page shows it at a real phone's size in CSS pixels. */
export const PHONE: Screen = { width: 2340, height: 1080, mobile: true, safeArea: { left: 106 } };
export const PHONE_CSS_WIDTH = 845;
export const FRAME_SECONDS = 1 / 60;

export interface Point {
  x: number;
  y: number;
}

/** What one entity looks like now. */
export interface Sight {
  path: string;
  shown: boolean;
  /** Its bounding box in canvas units: the screen is 1080 high, and y runs down from its top left. */
  rect: Point & { width: number; height: number };
  /** Without its colour tags. */
  text: string;
  /** The text needs more room than the rectangle has. */
  overflows: boolean;
  /** The name of its stand-in picture, or else its RUID. */
  picture: string;
  color: string;
}

/** Mean milliseconds a frame. */
export interface FrameCost {
  /** The emulator and every script. */
  simulation: number;
  /** Finding what changed, sending it, and updating Pixi's display tree. */
  scene: number;
  drawing: number;
}

export interface Controls {
  advance(frames: number): void;
  /** Runs frames one by one with their scene updates, and draws none. */
  measure(frames: number): FrameCost;
  draw(): Promise<void>;
  /** The entities whose path ends with the query, or with `text=...` the shown labels that are, or else hold, that text. */
  find(query: string): Sight[];
  /** Everything shown whose path holds this part. */
  list(pathPart: string): Sight[];
  logs(): LogEntry[];
  /** Runs Lua as a script would, on the server or on the shown player's client. */
  evaluate(lua: string, side: "server" | "client"): unknown;
}

declare global {
  interface Window {
    /** Settles when the world has started. */
    preview: Promise<Controls>;
  }
}
